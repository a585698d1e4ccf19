// Between libmicrohttpd's connections and our values.
#pragma once

#include <microhttpd.h>

#include "judge/web/http.hpp"

namespace judge::web {

Request read_head(MHD_Connection* connection, const char* method, const char* path);
/// Nothing if the body is not a form, or is a broken one.
std::optional<Pairs> read_form(MHD_Connection* connection, const std::string& body);
MHD_Result send_response(MHD_Connection* connection, Response response);

}  // namespace judge::web
