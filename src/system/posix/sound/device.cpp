// PulseAudio, for which PipeWire also answers, or else ALSA. Each is loaded on first use.
#include <alsa/asoundlib.h>
#include <pulse/simple.h>

#include <algorithm>
#include <span>

#include "system/posix/shared_library.hpp"
#include "system/sound/speaker.hpp"

namespace sindarin::system {
namespace {

const posix::SharedLibrary& libpulse() {
  static const posix::SharedLibrary library("libpulse-simple.so.0");
  return library;
}

const posix::SharedLibrary& libasound() {
  static const posix::SharedLibrary library("libasound.so.2");
  return library;
}

#define SINDARIN_PULSE(name) SINDARIN_LOADED(libpulse(), pa_simple_##name)
#define SINDARIN_ALSA(name) SINDARIN_LOADED(libasound(), snd_##name)

// The device holds this share of a second, so a sound can be cut soon.
constexpr unsigned buffers_a_second = 10;

// False if it was cut, or the device has gone.
template <typename Write>
bool write_in_pieces(const Sound& sound, const std::atomic<bool>& is_cut, const Write& write) {
  const std::size_t piece = std::size_t{sound.rate} / (4 * std::size_t{buffers_a_second}) * sound.channels;
  for (std::span rest(sound.samples); !rest.empty(); rest = rest.subspan(std::min(piece, rest.size()))) {
    if (is_cut || !write(rest.first(std::min(piece, rest.size())))) return false;
  }
  return true;
}

bool play_with_pulse(const Sound& sound, const std::atomic<bool>& is_cut) {
  if (!libpulse().is_loaded()) return false;
  const pa_sample_spec format{
      .format = PA_SAMPLE_S16NE, .rate = sound.rate, .channels = static_cast<std::uint8_t>(sound.channels)};
  constexpr std::uint32_t usual = UINT32_MAX;
  const pa_buffer_attr buffer{.maxlength = usual,
                              .tlength = sound.rate / buffers_a_second * sound.channels * 2,
                              .prebuf = usual,
                              .minreq = usual,
                              .fragsize = usual};
  pa_simple* const stream =
      SINDARIN_PULSE(new)(nullptr, "Sindarin", PA_STREAM_PLAYBACK, nullptr, "play", &format, nullptr, &buffer, nullptr);
  if (stream == nullptr) return false;
  const bool is_whole = write_in_pieces(sound, is_cut, [stream](std::span<const std::int16_t> piece) {
    return SINDARIN_PULSE(write)(stream, piece.data(), piece.size_bytes(), nullptr) == 0;
  });
  if (is_whole) SINDARIN_PULSE(drain)(stream, nullptr);
  SINDARIN_PULSE(free)(stream);
  return true;
}

// ALSA would write to standard error that there is no sound card.
void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, va_list /*values*/) {}

void play_with_alsa(const Sound& sound, const std::atomic<bool>& is_cut) {
  if (!libasound().is_loaded()) return;
  SINDARIN_ALSA(lib_error_set_local)(ignore_complaint);
  snd_pcm_t* device = nullptr;
  if (SINDARIN_ALSA(pcm_open)(&device, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) != 0) return;
  SINDARIN_ALSA(pcm_nonblock)(device, 0);
  const auto write = [&](std::span<const std::int16_t> piece) {
    const snd_pcm_sframes_t written = SINDARIN_ALSA(pcm_writei)(device, piece.data(), piece.size() / sound.channels);
    return written >= 0 || SINDARIN_ALSA(pcm_recover)(device, static_cast<int>(written), 1) == 0;
  };
  if (SINDARIN_ALSA(pcm_set_params)(device, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, sound.channels,
                                    sound.rate, 1, 1'000'000 / buffers_a_second) == 0 &&
      write_in_pieces(sound, is_cut, write))
    SINDARIN_ALSA(pcm_drain)(device);
  SINDARIN_ALSA(pcm_close)(device);
}

}  // namespace

void play_on_device(const Sound& sound, const std::atomic<bool>& is_cut) {
  if (!play_with_pulse(sound, is_cut)) play_with_alsa(sound, is_cut);
}

}  // namespace sindarin::system
