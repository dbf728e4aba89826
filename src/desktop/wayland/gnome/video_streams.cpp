#include "desktop/wayland/gnome/video_streams.hpp"

#include <pipewire/pipewire.h>
#include <spa/param/video/format-utils.h>

#include <array>
#include <mutex>

#include "desktop/unavailable.hpp"
#include "desktop/wayland/gnome/messages.hpp"
#include "system/posix/shared_library.hpp"

namespace sindarin::wayland::gnome {
namespace {

const posix::SharedLibrary& libpipewire() {
  static const posix::SharedLibrary library(VideoStreams::library);
  return library;
}

#define SINDARIN_PIPEWIRE(name) SINDARIN_LOADED(libpipewire(), pw_##name)

[[noreturn]] void fail_to_stream() {
  throw DesktopUnavailable(msg::gnome_gives_no_picture(), msg::gnome_needs_pipewire());
}

// With no modifier named, the frames come in memory and not from the graphics card.
const spa_pod* describe_format(spa_pod_builder& builder) {
  spa_pod_frame frame{};
  spa_pod_builder_push_object(&builder, &frame, SPA_TYPE_OBJECT_Format, SPA_PARAM_EnumFormat);
  using Property = std::pair<std::uint32_t, std::uint32_t>;
  for (const auto& [key, value] :
       {Property{SPA_FORMAT_mediaType, SPA_MEDIA_TYPE_video}, Property{SPA_FORMAT_mediaSubtype, SPA_MEDIA_SUBTYPE_raw},
        Property{SPA_FORMAT_VIDEO_format, SPA_VIDEO_FORMAT_BGRx}}) {
    spa_pod_builder_prop(&builder, key, 0);
    spa_pod_builder_id(&builder, value);
  }
  return static_cast<const spa_pod*>(spa_pod_builder_pop(&builder, &frame));
}

}  // namespace

class VideoStreams::Stream {
 public:
  Stream(pw_thread_loop* loop, std::uint32_t node, std::size_t index, const Handlers& handlers)
      : index_(index), handlers_(handlers) {
    static constexpr pw_stream_events events{.version = PW_VERSION_STREAM_EVENTS,
                                             .state_changed =
                                                 [](void* self, pw_stream_state, pw_stream_state state, const char*) {
                                                   if (state == PW_STREAM_STATE_ERROR)
                                                     static_cast<Stream*>(self)->handlers_.fail();
                                                 },
                                             .param_changed =
                                                 [](void* self, std::uint32_t kind, const spa_pod* value) {
                                                   if (kind == SPA_PARAM_Format && value != nullptr)
                                                     spa_format_video_raw_parse(value,
                                                                                &static_cast<Stream*>(self)->format_);
                                                 },
                                             .process = [](void* self) { static_cast<Stream*>(self)->take_frames(); }};
    pw_properties* const properties =
        SINDARIN_PIPEWIRE(properties_new_string)("media.type=Video media.category=Capture media.role=Screen");
    stream_.reset(SINDARIN_PIPEWIRE(stream_new_simple)(SINDARIN_PIPEWIRE(thread_loop_get_loop)(loop), "Sindarin",
                                                       properties, &events, this));
    std::array<std::uint8_t, 256> room{};
    spa_pod_builder builder{};
    spa_pod_builder_init(&builder, room.data(), room.size());
    const spa_pod* format = describe_format(builder);
    // Reconnecting could lead to a camera.
    // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): they are flags.
    const auto flags = static_cast<pw_stream_flags>(PW_STREAM_FLAG_AUTOCONNECT | PW_STREAM_FLAG_MAP_BUFFERS |
                                                    PW_STREAM_FLAG_DONT_RECONNECT);
    if (!stream_ || SINDARIN_PIPEWIRE(stream_connect)(stream_.get(), PW_DIRECTION_INPUT, node, flags, &format, 1) < 0)
      fail_to_stream();
  }

 private:
  struct Destroy {
    void operator()(pw_stream* stream) const { SINDARIN_PIPEWIRE(stream_destroy)(stream); }
  };

  void take_frames() {
    while (pw_buffer* const buffer = SINDARIN_PIPEWIRE(stream_dequeue_buffer)(stream_.get())) {
      if (buffer->buffer->n_datas > 0) show(*buffer->buffer->datas);
      SINDARIN_PIPEWIRE(stream_queue_buffer)(stream_.get(), buffer);
    }
  }

  void show(const spa_data& data) const {
    const spa_chunk& chunk = *data.chunk;
    const std::int64_t width = format_.size.width;
    const std::int64_t height = format_.size.height;
    const bool is_whole = chunk.size > 0 && (static_cast<std::uint32_t>(chunk.flags) & SPA_CHUNK_FLAG_CORRUPTED) == 0 &&
                          chunk.stride >= 4 * width && chunk.offset + (chunk.stride * height) <= data.maxsize;
    if (data.data == nullptr || !is_whole) return;
    const auto* const pixels = static_cast<const std::uint32_t*>(data.data) + (chunk.offset / 4);
    handlers_.show(index_, {.pixels = pixels, .width = width, .height = height, .stride = chunk.stride / 4});
  }

  std::size_t index_;
  const Handlers& handlers_;
  spa_video_info_raw format_{};
  std::unique_ptr<pw_stream, Destroy> stream_;
};

VideoStreams::VideoStreams(std::span<const std::uint32_t> nodes, Handlers handlers) : handlers_(std::move(handlers)) {
  if (!libpipewire().is_loaded()) fail_to_stream();
  static std::once_flag initialised;
  std::call_once(initialised, [] { SINDARIN_PIPEWIRE(init)(nullptr, nullptr); });
  pw_thread_loop* const loop = SINDARIN_PIPEWIRE(thread_loop_new)("screen", nullptr);
  if (loop == nullptr) fail_to_stream();
  loop_.reset(loop, SINDARIN_PIPEWIRE(thread_loop_destroy));
  for (const std::uint32_t node : nodes)
    streams_.push_back(std::make_unique<Stream>(loop, node, streams_.size(), handlers_));
  if (SINDARIN_PIPEWIRE(thread_loop_start)(loop) < 0) fail_to_stream();
}

VideoStreams::~VideoStreams() {
  SINDARIN_PIPEWIRE(thread_loop_stop)(loop_.get());
}

}  // namespace sindarin::wayland::gnome
