!macro TEXT name english spanish
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_SPANISH} "${spanish}"
!macroend

!insertmacro TEXT welcome \
  "This installs Sindarin for you alone, so it needs no administrator.$\r$\n$\r$\nIt brings the Studio, in which you write and run macros, the command line, and the solitaire Espacios.$\r$\n$\r$\nIf you have an earlier version, this replaces it. Your scripts and settings stay as they are." \
  "Esto instala Sindarin solo para ti, así que no hace falta un administrador.$\r$\n$\r$\nTrae el Studio, en el que escribes y ejecutas macros, la línea de órdenes y el solitario Espacios.$\r$\n$\r$\nSi tienes una versión anterior, esta la sustituye. Tus scripts y tus ajustes se quedan como están."
!insertmacro TEXT farewell \
  "This removes Sindarin's programs. Your scripts, settings and saved games stay as they are." \
  "Esto quita los programas de Sindarin. Tus scripts, tus ajustes y tus partidas se quedan como están."
!insertmacro TEXT where "Where Sindarin's programs go." "Dónde van los programas de Sindarin."
!insertmacro TEXT folder \
  "This folder suits most people. If you want another, choose one that you may write to." \
  "Esta carpeta le sirve a casi todo el mundo. Si quieres otra, elige una en la que puedas escribir."
!insertmacro TEXT finished \
  "Sindarin has been installed, and you will find it in the Start menu.$\r$\n$\r$\nThe Pause key stops any macro." \
  "Sindarin ha sido instalado, y lo tienes en el menú Inicio.$\r$\n$\r$\nLa tecla Pausa detiene cualquier macro."
!insertmacro TEXT open_studio "Open the Studio" "Abrir el Studio"
!insertmacro TEXT in_use \
  "$1 is in use.$\r$\n$\r$\nClose the Studio and Espacios, stop your macros, and try again." \
  "$1 está en uso.$\r$\n$\r$\nCierra el Studio y Espacios, para tus macros y vuelve a intentarlo."
!insertmacro TEXT cannot_write \
  "Sindarin cannot be written to $INSTDIR. Choose a folder of your own, on a disk that has room." \
  "No se puede escribir Sindarin en $INSTDIR. Elige una carpeta tuya, en un disco que tenga sitio."
!insertmacro TEXT no_list \
  "$INSTDIR\sindarin-files.txt is missing, so Sindarin's files cannot be told from yours. Install Sindarin again, and then remove it." \
  "Falta $INSTDIR\sindarin-files.txt, así que no se pueden distinguir los archivos de Sindarin de los tuyos. Instala Sindarin otra vez, y luego quítalo."
!insertmacro TEXT script_kind "Sindarin script" "Script de Sindarin"
!insertmacro TEXT bundle_kind "Sindarin bundle" "Paquete de Sindarin"
!insertmacro TEXT room_kind "Wired room" "Sala de Wired"

; Either language may have been the user's at the last installation.
!define TERMINAL_IN_ENGLISH "Sindarin terminal"
!define TERMINAL_IN_SPANISH "Terminal de Sindarin"
!define SELF_TEST_IN_ENGLISH "Sindarin self-test"
!define SELF_TEST_IN_SPANISH "Autoprueba de Sindarin"
!insertmacro TEXT terminal "${TERMINAL_IN_ENGLISH}" "${TERMINAL_IN_SPANISH}"
!insertmacro TEXT self_test "${SELF_TEST_IN_ENGLISH}" "${SELF_TEST_IN_SPANISH}"
