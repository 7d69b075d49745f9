# One self-contained page: the style and the scripts go into the shell, and the WebAssembly into its script.
file(READ page/page.css css)
set(scripts "")
foreach(name IN ITEMS tools pen labels map safety plot panels workshop rules input main)
  file(READ page/${name}.js script)
  string(APPEND scripts "${script}\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${name}.js)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/page.css)
configure_file(page/page.html shell.html @ONLY)

wary_program(playground main.cpp)
target_link_options(playground PRIVATE -sSINGLE_FILE=1 -sMINIFY_HTML=0 -sALLOW_MEMORY_GROWTH=1 -sENVIRONMENT=web
                    -sEXPORTED_RUNTIME_METHODS=ccall --no-entry "SHELL:--shell-file \"${CMAKE_CURRENT_BINARY_DIR}/shell.html\"")
set_target_properties(playground PROPERTIES SUFFIX .html RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                            LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/shell.html)
