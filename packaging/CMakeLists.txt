# What is installed besides the programs, and the Debian package.
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/sindarin)
install(DIRECTORY ../docs ../examples DESTINATION ${documents} PATTERN "*.state" EXCLUDE PATTERN "learned-*.png" EXCLUDE)
install(FILES ../README.md ../CHANGELOG.md ../ARCHITECTURE.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${documents})
install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME sindarin)

set(programs sindarin)
if(SINDARIN_STUDIO)
  list(APPEND programs sindarin-studio espacios)
  install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME espacios)
  install(FILES sindarin-studio.desktop sindarin-panel.desktop espacios.desktop DESTINATION ${data}/applications)
  install(FILES sindarin-studio.svg espacios.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  install(FILES sindarin.xml DESTINATION ${data}/mime/packages)
endif()

foreach(program IN LISTS programs)
  foreach(language "" es)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/man/${language}/man1/${program}.1.gz)
    add_custom_command(OUTPUT ${page} DEPENDS ${program} manual_page.sh VERBATIM
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.sh $<TARGET_FILE:${program}> ${page} ${language})
    list(APPEND pages ${page})
  endforeach()
endforeach()
add_custom_target(manual_pages ALL DEPENDS ${pages})
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/man/ DESTINATION ${CMAKE_INSTALL_MANDIR})

# The package also carries the notices of the libraries that are linked into the programs.
foreach(package libfmt-dev nlohmann-json3-dev libutf8proc-dev libxcb1-dev libxau-dev libxdmcp-dev libxsimd-dev
                libsqlite3-dev libcsv-dev libre2-dev libminizip-dev zlib1g-dev)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES ${notice} DESTINATION ${documents}/licences RENAME ${package}.txt OPTIONAL)
endforeach()
install(FILES /usr/share/common-licenses/LGPL-2.1 DESTINATION ${documents}/licences RENAME LGPL-2.1.txt OPTIONAL)
install(FILES ../LICENSE DESTINATION ${documents} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sindarin)
set(CPACK_PACKAGE_CONTACT "The Sindarin project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop macros that type exactly, always stop, and can be tested")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Sindarin runs scripts that move the mouse, press keys and read the screen.
It comes with an editor, Sindarin Studio, and a solitaire to practise on,
Espacios. Everything is in English and Spanish.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time does not show in the programs' imports.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libpng16-16, libxkbcommon0, libxcb-imdkit1, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "tesseract-ocr, tesseract-ocr-spa, xvfb, xserver-xephyr, openbox, x11-xkb-utils, libpulse0, libasound2, xwayland")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
include(CPack)
