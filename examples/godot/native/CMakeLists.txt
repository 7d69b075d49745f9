# Builds the add-on's library, and the program that writes its tuning resources.
cmake_minimum_required(VERSION 3.21)
project(wary_godot CXX)

set(GODOT godot CACHE STRING "The Godot 4 editor, which writes the C header")
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

if(CMAKE_CROSSCOMPILING)
  include(../../../cmake/cross.cmake)
endif()
add_subdirectory(../../.. wary)

add_custom_command(OUTPUT gdextension_interface.h COMMAND ${GODOT} --headless --quiet --dump-gdextension-interface VERBATIM)
add_library(wary_godot MODULE library.cpp gdextension_interface.h)
set_target_properties(wary_godot PROPERTIES PREFIX "")
target_include_directories(wary_godot SYSTEM PRIVATE ${PROJECT_BINARY_DIR})
target_link_libraries(wary_godot PRIVATE wary::wary)
if(NOT MSVC)
  target_compile_options(wary_godot PRIVATE -ffp-contract=off)
endif()
if(APPLE)
  set_target_properties(wary_godot PROPERTIES SUFFIX .dylib)
elseif(MINGW)
  target_link_options(wary_godot PRIVATE -static)
endif()

add_executable(write_scripts EXCLUDE_FROM_ALL write_scripts.cpp)
target_link_libraries(write_scripts PRIVATE wary::wary)
