<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-sindarin">
    <comment>Sindarin macro</comment>
    <comment xml:lang="es">Macro de Sindarin</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sindarin-studio"/>
    <glob pattern="*.sdr"/>
  </mime-type>
  <mime-type type="application/x-sindarin-bundle">
    <comment>Sindarin bundle</comment>
    <comment xml:lang="es">Paquete de Sindarin</comment>
    <sub-class-of type="application/zip"/>
    <icon name="sindarin-studio"/>
    <glob pattern="*.sdz"/>
  </mime-type>
  <mime-type type="text/x-wired">
    <comment>Wired room</comment>
    <comment xml:lang="es">Sala Wired</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sindarin-studio"/>
    <glob pattern="*.wired"/>
  </mime-type>
</mime-info>
