# A cross compiler must not see the host's /usr/include. This gives it the host's header-only packages
# through a folder that holds nothing but links to them.

function(wary_borrow_host_headers target folder marker)
  find_path(wary_host_${folder} ${folder}/${marker} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
  if(TARGET ${target} OR NOT wary_host_${folder})
    return()
  endif()
  set(links ${PROJECT_BINARY_DIR}/host-headers)
  file(MAKE_DIRECTORY ${links})
  file(CREATE_LINK ${wary_host_${folder}}/${folder} ${links}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${links})
endfunction()

wary_borrow_host_headers(glm::glm glm glm.hpp)
wary_borrow_host_headers(Catch2::Catch2 catch2 catch.hpp)
