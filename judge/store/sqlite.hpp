#pragma once

#include <cstdint>

// SQLiteCpp 3.1 needs <cstdint> before it.
#include <SQLiteCpp/SQLiteCpp.h>
