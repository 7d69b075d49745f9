# One self-contained page: the style and the script go into the shell, and the WebAssembly into the script.
file(READ page.css css)
file(READ draw.js draw)
file(READ page.js page)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.css draw.js page.js)
configure_file(page.html shell.html @ONLY)

wary_program(playground main.cpp)
target_link_options(playground PRIVATE -sSINGLE_FILE=1 -sMINIFY_HTML=0 -sALLOW_MEMORY_GROWTH=1 -sENVIRONMENT=web
                    -sEXPORTED_RUNTIME_METHODS=UTF8ToString --no-entry "SHELL:--shell-file \"${CMAKE_CURRENT_BINARY_DIR}/shell.html\"")
set_target_properties(playground PROPERTIES SUFFIX .html RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                            LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/shell.html)
