if(NOT TARGET Catch2::Catch2)
  find_package(Catch2 CONFIG QUIET)
endif()
if(NOT TARGET Catch2::Catch2)
  message(STATUS "wary: no Catch2 found; fetching 2.13.10")
  include(FetchContent)
  FetchContent_Declare(Catch2 GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v2.13.10 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(Catch2)
endif()

add_library(wary_test_main STATIC support/main.cpp)
target_link_libraries(wary_test_main PUBLIC Catch2::Catch2)
target_include_directories(wary_test_main PUBLIC .)
target_compile_definitions(wary_test_main PUBLIC WARY_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
                                                 WARY_CATCH_3=$<VERSION_GREATER_EQUAL:${Catch2_VERSION},3>)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang) # Catch2 2's own macros
  target_compile_options(wary_test_main PUBLIC -Wno-c++20-extensions -Wno-gnu-zero-variadic-macro-arguments)
endif()
if(NOT MSVC) # optimising Catch2 takes longer than the tests do
  target_compile_options(wary_test_main PRIVATE -O0)
endif()

# One program, and one CTest entry for each folder. A test's tag is its folder's name.
set(modules core sight hearing awareness melee guard crowd save adapters tuning testing level whole)
list(TRANSFORM modules APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
wary_program(wary_tests ${sources})
target_link_libraries(wary_tests PRIVATE wary_test_main)
if(NOT CMAKE_UNITY_BUILD) # most of the time goes on Catch2 and on a crowd's templates, so files share them
  set_target_properties(wary_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME module)
    set(group parts)
    if(module MATCHES "^(crowd|save|whole)$")
      set(group crowds)
    elseif(module MATCHES "^(adapters|testing|level)$")
      set(group levels)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endif()
foreach(module IN LISTS modules)
  add_test(NAME ${module} COMMAND wary_tests "[${module}]")
endforeach()

wary_program(test_allocation memory/allocation_test.cpp)
target_link_libraries(test_allocation PRIVATE wary_test_main)
add_test(NAME allocation COMMAND test_allocation)

wary_program(unit_test ../examples/unit_test.cpp)
target_link_libraries(unit_test PRIVATE wary_test_main)
add_test(NAME example.unit_test COMMAND unit_test)

wary_program(first_screen package/first_screen.cpp)
add_test(NAME first_screen COMMAND first_screen)

add_subdirectory(conformance)

if(WARY_ENGINES)
  add_subdirectory(engines)
  add_subdirectory(testing/frameworks)
endif()
