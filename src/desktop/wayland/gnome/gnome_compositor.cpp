#include "desktop/wayland/gnome/gnome_compositor.hpp"

#include "desktop/wayland/gnome/frames.hpp"
#include "desktop/wayland/gnome/gnome_clipboard.hpp"
#include "desktop/wayland/gnome/gnome_input.hpp"
#include "desktop/wayland/gnome/messages.hpp"
#include "desktop/wayland/gnome/video_streams.hpp"

namespace sindarin::wayland::gnome {
namespace {

class GnomeCompositor final : public Compositor {
 public:
  GnomeCompositor(std::unique_ptr<ExtensionLink> link, Stop& stop) : link_(std::move(link)), stop_(stop) {
    link_->listen([this](const Json& event) { hear(event); });
  }
  ~GnomeCompositor() override { link_->listen({}); }
  GnomeCompositor(const GnomeCompositor&) = delete;
  GnomeCompositor& operator=(const GnomeCompositor&) = delete;

  const MonitorMap& monitors() override;
  KeyPort& keys() override { return keys_; }
  PointerPort& pointer() override { return pointer_; }
  ShortcutPort& shortcuts() override { return shortcuts_; }
  ScreenPort& screen() override;
  WindowPort& windows() override { return windows_; }
  ClipboardPort& clipboard() override { return clipboard_; }
  void beep() override { link_->ask({{"do", "beep"}}); }

 private:
  void hear(const Json& event);

  std::unique_ptr<ExtensionLink> link_;
  Stop& stop_;
  std::optional<MonitorMap> monitors_;
  GnomeWindows windows_{*link_};
  GnomeKeys keys_{*link_, windows_};
  GnomePointer pointer_{*link_, windows_};
  GnomeShortcuts shortcuts_{*link_};
  GnomeClipboard clipboard_{*link_};
  std::unique_ptr<Frames> frames_;
  std::optional<VideoStreams> streams_;
};

void GnomeCompositor::hear(const Json& event) {
  const std::string kind = event.value("event", "");
  if (kind == "shortcut") shortcuts_.hear(event);
  if (kind == "stop") stop_.request(StopCause::User);
  if (kind != "windows") return;
  windows_.forget();
  stop_.ring();
}

const MonitorMap& GnomeCompositor::monitors() {
  if (monitors_) return *monitors_;
  std::vector<Monitor> all;
  for (const Json& each : link_->ask({{"do", "monitors"}}))
    all.push_back({each.at("name"), each.at("x"), each.at("y"), each.at("width"), each.at("height"), each.at("scale")});
  return monitors_.emplace(std::move(all));
}

ScreenPort& GnomeCompositor::screen() {
  if (streams_) return *frames_;
  frames_ = std::make_unique<Frames>(monitors().monitors(), stop_);
  std::vector<std::uint32_t> nodes;
  try {
    link_->ask({{"do", "share"}}).get_to(nodes);
  } catch (const DesktopUnavailable&) {
    throw;
  } catch (const FatalFailure&) {
    throw DesktopUnavailable(msg::gnome_gives_no_picture(), msg::gnome_needs_pipewire());
  }
  streams_.emplace(nodes, VideoStreams::Handlers{
                              .show = [this](std::size_t monitor, ImageView frame) { frames_->show(monitor, frame); },
                              .fail = [this] { stop_.lose_desktop(msg::gnome_unshared()); }});
  return *frames_;
}

}  // namespace

std::unique_ptr<Compositor> make_compositor(std::unique_ptr<ExtensionLink> link, Stop& stop) {
  return std::make_unique<GnomeCompositor>(std::move(link), stop);
}

}  // namespace sindarin::wayland::gnome
