include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/wary)
set(pkgconfig_dir ${CMAKE_INSTALL_DATADIR}/pkgconfig)

install(DIRECTORY include/wary DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/wary)
install(TARGETS wary EXPORT wary-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT wary-targets NAMESPACE wary:: DESTINATION ${package_dir})

# Every release keeps the programs of earlier ones working, whatever its number.
write_basic_package_version_file(wary-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/wary-config.cmake cmake/find_glm.cmake ${PROJECT_BINARY_DIR}/wary-config-version.cmake
        DESTINATION ${package_dir})

# Relative to the file itself, so that an install can be moved.
file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/wary.pc.in wary.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wary.pc DESTINATION ${pkgconfig_dir})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ ZIP)
  set(CPACK_PACKAGE_FILE_NAME wary-${PROJECT_VERSION})
  include(CPack)
endif()
