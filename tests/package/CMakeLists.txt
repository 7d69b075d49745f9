# A user's project. .ci/package copies it out of the checkout, and builds it in each of these ways.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(HOW STREQUAL "find_package")
  find_package(wary 0.1 CONFIG REQUIRED)
elseif(HOW STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(wary GIT_REPOSITORY ${WARY_SOURCE} GIT_TAG snapshot)
  FetchContent_MakeAvailable(wary)
else()
  add_library(own_glm INTERFACE) # an engine's own copy, which wary must reuse
  add_library(glm::glm ALIAS own_glm)
  add_subdirectory(${WARY_SOURCE} wary)

  get_target_property(links wary::wary INTERFACE_LINK_LIBRARIES)
  get_directory_property(targets DIRECTORY ${WARY_SOURCE} BUILDSYSTEM_TARGETS)
  get_directory_property(folders DIRECTORY ${WARY_SOURCE} SUBDIRECTORIES)
  if(glm_DIR OR NOT links MATCHES "glm::glm" OR NOT targets STREQUAL "wary" OR folders)
    message(FATAL_ERROR "wary looked for another GLM, or builds something: ${links}; ${targets}; ${folders}")
  endif()
endif()

foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_OPTIONS)
  get_target_property(imposed wary::wary ${property})
  if(imposed)
    message(FATAL_ERROR "wary imposes ${imposed}")
  endif()
endforeach()

add_executable(first_screen first_screen.cpp)
target_link_libraries(first_screen PRIVATE wary::wary)
