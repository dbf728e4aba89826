#include "system/sound/speaker.hpp"
#include "system/win32/api.hpp"

#include <mmsystem.h>

namespace sindarin::system {

// Loaded on first use, since winmm brings several other libraries with it.
#define SINDARIN_WINMM(library, name) \
  reinterpret_cast<decltype(&(name))>(reinterpret_cast<void (*)()>(GetProcAddress(library, #name)))

void play_on_device(const Sound& sound, const std::atomic<bool>& is_cut) {
  static HMODULE winmm = LoadLibraryExW(L"winmm.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  if (winmm == nullptr || sound.samples.empty()) return;
  const auto frame_bytes = static_cast<WORD>(sound.channels * sizeof(std::int16_t));
  const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                            .nChannels = static_cast<WORD>(sound.channels),
                            .nSamplesPerSec = sound.rate,
                            .nAvgBytesPerSec = sound.rate * frame_bytes,
                            .nBlockAlign = frame_bytes,
                            .wBitsPerSample = 16};
  HWAVEOUT device = nullptr;
  if (SINDARIN_WINMM(winmm, waveOutOpen)(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
    return;
  // It only reads them.
  WAVEHDR block{.lpData = reinterpret_cast<char*>(const_cast<std::int16_t*>(sound.samples.data())),
                .dwBufferLength = static_cast<DWORD>(sound.samples.size() * sizeof(std::int16_t))};
  SINDARIN_WINMM(winmm, waveOutPrepareHeader)(device, &block, sizeof block);
  if (SINDARIN_WINMM(winmm, waveOutWrite)(device, &block, sizeof block) == MMSYSERR_NOERROR) {
    while (!is_cut && (std::atomic_ref(block.dwFlags).load() & WHDR_DONE) == 0) Sleep(10);
  }
  SINDARIN_WINMM(winmm, waveOutReset)(device);
  SINDARIN_WINMM(winmm, waveOutUnprepareHeader)(device, &block, sizeof block);
  SINDARIN_WINMM(winmm, waveOutClose)(device);
}

}  // namespace sindarin::system
