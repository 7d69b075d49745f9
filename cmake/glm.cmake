include(${CMAKE_CURRENT_LIST_DIR}/find_glm.cmake)

if(NOT wary_glm)
  message(STATUS "wary: no GLM found; fetching 1.0.1")
  include(FetchContent)
  # SOURCE_SUBDIR names no folder, so GLM's own build is never added.
  FetchContent_Declare(wary_fetched_glm GIT_REPOSITORY https://github.com/g-truc/glm.git GIT_TAG 1.0.1
                       GIT_SHALLOW ON SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(wary_fetched_glm)
  set(wary_glm wary_fetched_glm)
  add_library(${wary_glm} INTERFACE)
  target_include_directories(${wary_glm} SYSTEM INTERFACE ${wary_fetched_glm_SOURCE_DIR})
endif()
