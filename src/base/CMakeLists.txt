sindarin_layer(base
  EXCEPT "codecs_"
  LIBRARIES external::csv external::utf8proc fmt::fmt-header-only nlohmann_json::nlohmann_json)
if(WIN32)
  target_sources(sindarin_base PRIVATE text/codecs_win32.cpp)
else()
  target_sources(sindarin_base PRIVATE text/codecs_iconv.cpp)
endif()
