if(TARGET wary::wary)
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/find_glm.cmake)
if(NOT wary_glm)
  set(wary_FOUND FALSE)
  set(wary_NOT_FOUND_MESSAGE "wary needs GLM. Install it, or define glm::glm before find_package(wary).")
  return()
endif()

include(${CMAKE_CURRENT_LIST_DIR}/wary-targets.cmake)
target_link_libraries(wary::wary INTERFACE ${wary_glm})
if(TARGET glm::glm AND wary_glm STREQUAL "glm::glm-header-only") # the caller may yet set definitions on glm::glm
  target_compile_definitions(wary::wary INTERFACE $<TARGET_PROPERTY:glm::glm,INTERFACE_COMPILE_DEFINITIONS>)
endif()
