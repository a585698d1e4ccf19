find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests wait on other programs, so optimising them would only slow the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(support STATIC ${support_sources})
target_link_libraries(support PUBLIC cli GTest::gmock rapidcheck)
target_compile_definitions(support PRIVATE JUDGE_SOURCE="${PROJECT_SOURCE_DIR}"
                                           JUDGE_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(support judge-sandbox judge-instantiate)

# Each folder of *_test.cpp files is a program, test-FOLDER.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test-${folder} ${sources})
  target_link_libraries(test-${folder} PRIVATE support GTest::gmock_main)
  add_dependencies(test-${folder} judge)
  gtest_discover_tests(test-${folder} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES TIMEOUT 600 ENVIRONMENT RC_PARAMS=seed=1)
endforeach()
# The kit's headers name each other as a problem's programs do.
target_include_directories(test-kit PRIVATE ${PROJECT_SOURCE_DIR}/problems)

# Each bench/NAME_bench.cpp is a program, bench-NAME, which ctest does not run.
file(GLOB bench_files CONFIGURE_DEPENDS bench/*_bench.cpp)
file(GLOB bench_support_sources CONFIGURE_DEPENDS bench/*.cpp)
list(FILTER bench_support_sources EXCLUDE REGEX "_bench\\.cpp$")
add_library(bench_support STATIC ${bench_support_sources})
target_link_libraries(bench_support PUBLIC support)
foreach(file IN LISTS bench_files)
  string(REGEX REPLACE ".*/(.*)_bench\\.cpp" "bench-\\1" name ${file})
  add_executable(${name} ${file})
  target_link_libraries(${name} PRIVATE bench_support)
  add_dependencies(${name} judge)
endforeach()

# For those that talk to a running service.
add_library(serving STATIC serving/served.cpp serving/farm.cpp)
target_link_libraries(serving PUBLIC support net)
add_dependencies(serving judge-net)
foreach(target test-packages test-web test-workers bench-history bench-service bench-workers)
  target_link_libraries(${target} PRIVATE serving)
endforeach()

add_test(NAME Browser COMMAND node pages.test.js WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser)
set_tests_properties(Browser PROPERTIES TIMEOUT 600 ENVIRONMENT JUDGE_BUILD=${PROJECT_BINARY_DIR})

# Always compiled, so that it keeps up. Only scripts/checks/fuzz links it.
add_library(fuzzed OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzzed PUBLIC classroom)
add_executable(fuzz-parsers EXCLUDE_FROM_ALL)
target_link_libraries(fuzz-parsers PRIVATE fuzzed -fsanitize=fuzzer)
