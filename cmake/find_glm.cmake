# Sets wary_glm to the caller's GLM target or an installed one, or leaves it empty.
# The installed package uses this file too.
set(wary_glm "")
if(TARGET glm::glm)
  set(wary_glm glm::glm)
elseif(TARGET glm)
  set(wary_glm glm)
else()
  if(NOT TARGET glm::glm-header-only)
    find_package(glm CONFIG QUIET)
  endif()
  if(TARGET glm::glm-header-only) # in GLM 1.0, glm::glm is a compiled library that wary has no use for
    set(wary_glm glm::glm-header-only)
  elseif(TARGET glm::glm)
    set(wary_glm glm::glm)
  endif()
endif()
