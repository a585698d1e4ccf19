find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

set(Boost_USE_STATIC_LIBS ON)
find_package(Boost CONFIG REQUIRED COMPONENTS filesystem)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SQLite3 REQUIRED)

pkg_check_modules(curl REQUIRED IMPORTED_TARGET libcurl)
pkg_check_modules(microhttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)

# The sandbox's helper is linked statically.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
set(CMAKE_FIND_LIBRARY_SUFFIXES .so .a)

# The shared libarchive loads libxml2 and ICU, which would slow the start of every command.
add_library(static_archive INTERFACE)
foreach(name archive nettle lzma zstd bz2 z)
  find_library(static_${name} lib${name}.a REQUIRED)
  target_link_libraries(static_archive INTERFACE ${static_${name}})
endforeach()

# These must share our libstdc++, since they throw.
find_library(static_pugixml libpugixml.a REQUIRED)
find_library(static_sqlitecpp libSQLiteCpp.a REQUIRED)
find_library(static_yaml libyaml-cpp.a REQUIRED)
