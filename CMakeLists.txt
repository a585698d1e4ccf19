cmake_minimum_required(VERSION 4.4)
project(judge VERSION 0.1.0 LANGUAGES C CXX)

option(JUDGE_TESTS "Build the tests and the benchmark" OFF)
include(cmake/settings.cmake)
include(cmake/libraries.cmake)

# A folder is a library of all the sources in it. It may use only the folders before it here;
# scripts/lint holds the includes to this order.
function(add_folder folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

add_folder(sandbox Boost::filesystem Threads::Threads)
add_folder(sandbox/helper PkgConfig::seccomp)
add_folder(judge/base sandbox ${static_yaml} PkgConfig::sodium PkgConfig::uchardet
           cctz csv nlohmann_json::nlohmann_json static_archive)
add_folder(judge/problem base ${static_pugixml})
add_folder(judge/toolchain problem)
add_folder(judge/testset toolchain)
add_folder(judge/grading testset)
add_folder(judge/explain grading)
add_folder(judge/authoring grading)
add_folder(judge/store explain ${static_sqlitecpp} SQLite3::SQLite3)
add_folder(judge/classroom store)
add_folder(judge/queue store)
add_folder(judge/service classroom queue nlohmann_json::nlohmann_json)
add_folder(judge/cli service authoring CLI11::CLI11)
add_folder(judge/web service PkgConfig::microhttpd md4c-html)
add_folder(judge/net cli web PkgConfig::curl PkgConfig::nats)
target_compile_definitions(net PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

# Each holds a heavy header, and seldom changes.
set_source_files_properties(sandbox/slot.cpp judge/toolchain/locate.cpp judge/cli/parse.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# dtl has a template that is never used and does not compile.
target_compile_options(service PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-template-body>)

add_executable(judge judge/cli/main.cpp)
target_link_libraries(judge PRIVATE cli)
target_compile_definitions(judge PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

# `judge` hands over to this for HTTP, whose libraries would slow the start of every command.
add_executable(judge-net judge/net/main.cpp)
target_link_libraries(judge-net PRIVATE net)

# So that they run where the system's libstdc++ is older. cctz keeps to the system's own.
foreach(target judge judge-net)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
endforeach()

# Static, so that it starts at once and hands little memory down to the programs that it forks.
add_executable(judge-sandbox sandbox/helper/main.cpp)
target_link_libraries(judge-sandbox PRIVATE helper -static)

add_library(judge-instantiate MODULE judge/toolchain/plugin/instantiate.cpp)
set_target_properties(judge-instantiate PROPERTIES PREFIX "")
add_dependencies(judge judge-sandbox judge-instantiate)

# A sanitizer fits neither a static program nor g++'s plugin, so the helper compiles what it shares.
target_sources(helper PRIVATE sandbox/file.cpp sandbox/policy.cpp sandbox/protocol.cpp)
foreach(target helper judge-sandbox judge-instantiate)
  target_compile_options(${target} PRIVATE -fno-sanitize=all)
  target_link_options(${target} PRIVATE -fno-sanitize=all)
endforeach()

add_custom_target(programs DEPENDS judge judge-net)

# `judge` finds its data in `share`, beside itself.
function(share folder name)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/${name} SYMBOLIC)
  install(DIRECTORY ${folder}/ DESTINATION share/judge/${name})
endfunction()

share(problems problems)
share(reference reference)
share(judge/authoring/data authoring)
share(judge/classroom/data classroom)
share(judge/toolchain/data toolchain)
share(judge/web/data web)
include(cmake/install.cmake)

if(JUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
