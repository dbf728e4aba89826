#include "desktop/x11/devices/devices.hpp"

#include <xcb/xcbext.h>
#include <xcb/xinput.h>
#include <xcb/xtest.h>

#include "desktop/x11/connection/xcb_xkb.hpp"

namespace sindarin::x11 {

namespace {

bool has_buttons(const xcb_input_xi_device_info_t& device) {
  for (auto part = xcb_input_xi_device_info_classes_iterator(&device); part.rem > 0;
       xcb_input_device_class_next(&part)) {
    if (part.data->type == XCB_INPUT_DEVICE_CLASS_TYPE_BUTTON ||
        part.data->type == XCB_INPUT_DEVICE_CLASS_TYPE_VALUATOR)
      return true;
  }
  return false;
}

xcb_void_cookie_t fake_on_device(const Connection& connection, DeviceId device, int kind, std::uint8_t detail) {
  const int type = xcb_get_extension_data(connection.get(), &xcb_input_id)->first_event + kind;
  return xcb_test_fake_input(connection.get(), static_cast<std::uint8_t>(type), detail, XCB_CURRENT_TIME, XCB_NONE, 0,
                             0, static_cast<std::uint8_t>(device));
}

DeviceFamily find_slaves(const Connection& connection, bool of_pointer) {
  const auto state_cookie = xcb_xkb_get_state(connection.get(), XCB_XKB_ID_USE_CORE_KBD);
  const auto devices_cookie = xcb_input_xi_query_device(connection.get(), XCB_INPUT_DEVICE_ALL);
  DeviceId master = connection.reply(xcb_xkb_get_state_reply, state_cookie)->deviceID;
  const auto devices = connection.reply(xcb_input_xi_query_device_reply, devices_cookie);
  // Master devices come in pairs, each attached to the other.
  for (auto device = xcb_input_xi_query_device_infos_iterator(devices.get()); of_pointer && device.rem > 0;
       xcb_input_xi_device_info_next(&device)) {
    if (device.data->deviceid != master) continue;
    master = device.data->attachment;
    break;
  }

  // Xwayland has an extension that says so only from 23.1 on, and names its devices after itself.
  DeviceFamily keyboards{.master = master, .xtest = master, .is_of_xwayland = connection.is_xwayland()};
  for (auto device = xcb_input_xi_query_device_infos_iterator(devices.get()); device.rem > 0;
       xcb_input_xi_device_info_next(&device)) {
    if (device.data->type == XCB_INPUT_DEVICE_TYPE_FLOATING_SLAVE) {
      if (device.data->enabled == 0 || has_buttons(*device.data) != of_pointer) continue;
      keyboards.floating.push_back(device.data->deviceid);
    } else if (device.data->type < XCB_INPUT_DEVICE_TYPE_SLAVE_POINTER || device.data->attachment != master) {
      continue;
    }
    const std::string_view name(xcb_input_xi_device_info_name(device.data), device.data->name_len);
    if (name.ends_with(of_pointer ? "XTEST pointer" : "XTEST keyboard")) {
      keyboards.xtest = device.data->deviceid;
    } else {
      keyboards.physical.push_back(device.data->deviceid);
      keyboards.is_of_xwayland = keyboards.is_of_xwayland || name.starts_with("xwayland-");
    }
  }
  return keyboards;
}

xcb_input_query_device_state_cookie_t ask_what_is_down(const Connection& connection, DeviceId device) {
  return xcb_input_query_device_state(connection.get(), static_cast<std::uint8_t>(device));
}

KeyCodes what_was_down(const Connection& connection, xcb_input_query_device_state_cookie_t asked, bool buttons) {
  const int kind = buttons ? XCB_INPUT_INPUT_CLASS_BUTTON : XCB_INPUT_INPUT_CLASS_KEY;
  const auto state = connection.try_reply(xcb_input_query_device_state_reply, asked);
  if (!state) return {};
  for (auto part = xcb_input_query_device_state_classes_iterator(state.get()); part.rem > 0;
       xcb_input_input_state_next(&part)) {
    // The states of keys and of buttons are laid out alike.
    if (part.data->class_id == kind)
      return to_key_codes(reinterpret_cast<const xcb_input_key_state_t*>(part.data)->keys);
  }
  return {};
}

}  // namespace

DeviceFamily find_keyboards(const Connection& connection) {
  return find_slaves(connection, false);
}

DeviceFamily find_pointers(const Connection& connection) {
  return find_slaves(connection, true);
}

KeyCodes to_key_codes(std::span<const std::uint8_t, 32> bits) {
  KeyCodes codes;
  for (std::size_t code = 0; code < codes.size(); ++code) codes[code] = ((bits[code / 8] >> (code % 8)) & 1) != 0;
  return codes;
}

KeyCodes down_on(const Connection& connection, DeviceId device, bool buttons) {
  return what_was_down(connection, ask_what_is_down(connection, device), buttons);
}

const DeviceFamily& UsersDevices::family() {
  const auto now = std::chrono::steady_clock::now();
  if (family_.master == 0 || now - listed_at_ > std::chrono::seconds(1)) {
    family_ = find_slaves(connection_, are_mice_);
    listed_at_ = now;
  }
  return family_;
}

KeyCodes UsersDevices::down_before(const std::function<void()>& next,
                                   const std::function<KeyCodes(DeviceId, const KeyCodes&)>& seen_as) {
  std::vector<std::pair<DeviceId, xcb_input_query_device_state_cookie_t>> asked;
  for (const DeviceId device : family().physical) asked.emplace_back(device, ask_what_is_down(connection_, device));
  next();
  KeyCodes all;
  for (const auto& [device, cookie] : asked) {
    const KeyCodes down = what_was_down(connection_, cookie, are_mice_);
    all |= seen_as ? seen_as(device, down) : down;
  }
  return all;
}

void fake_key(const Connection& connection, xcb_keycode_t code, bool down) {
  xcb_test_fake_input(connection.get(), down ? XCB_KEY_PRESS : XCB_KEY_RELEASE, code, XCB_CURRENT_TIME, XCB_NONE, 0, 0,
                      0);
}

xcb_void_cookie_t fake_key(const Connection& connection, DeviceId device, xcb_keycode_t code, bool down) {
  return fake_on_device(connection, device, down ? XCB_INPUT_DEVICE_KEY_PRESS : XCB_INPUT_DEVICE_KEY_RELEASE, code);
}

xcb_void_cookie_t fake_button(const Connection& connection, DeviceId device, std::uint8_t number, bool down) {
  return fake_on_device(connection, device, down ? XCB_INPUT_DEVICE_BUTTON_PRESS : XCB_INPUT_DEVICE_BUTTON_RELEASE,
                        number);
}

void fake_button(const Connection& connection, std::uint8_t number, bool down) {
  xcb_test_fake_input(connection.get(), down ? XCB_BUTTON_PRESS : XCB_BUTTON_RELEASE, number, XCB_CURRENT_TIME,
                      XCB_NONE, 0, 0, 0);
}

// xcb has no call for the form of the request that ends in a device's valuators.
void fake_button(const Connection& connection, DeviceId device, std::uint8_t number, bool down, Point at) {
  const std::uint8_t first_event = xcb_get_extension_data(connection.get(), &xcb_input_id)->first_event;
  const auto id = static_cast<std::uint8_t>(device);
  struct {
    xcb_test_fake_input_request_t button;
    xcb_input_device_valuator_event_t place;
  } request{.button = {.type = static_cast<std::uint8_t>(
                           first_event + (down ? XCB_INPUT_DEVICE_BUTTON_PRESS : XCB_INPUT_DEVICE_BUTTON_RELEASE)),
                       .detail = number,
                       .deviceid = id},
            .place = {.response_type = static_cast<std::uint8_t>(first_event + XCB_INPUT_DEVICE_VALUATOR),
                      .device_id = id,
                      .num_valuators = 2,
                      .valuators = {static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)}}};
  std::array<iovec, 3> parts{};  // xcb keeps the first two for itself.
  parts[2] = {.iov_base = &request, .iov_len = sizeof request};
  const xcb_protocol_request_t kind{.count = 1, .ext = &xcb_test_id, .opcode = XCB_TEST_FAKE_INPUT, .isvoid = 1};
  xcb_send_request(connection.get(), 0, &parts[2], &kind);
}

void KeySender::press(xcb_keycode_t code) {
  if (uses_master_) {
    fake_key(connection_, master_, code, true);
  } else {
    fake_key(connection_, code, true);
    down_on_xtest_.set(code);
  }
}

void KeySender::release(xcb_keycode_t code) {
  if (uses_master_ && !down_on_xtest_[code]) {
    fake_key(connection_, master_, code, false);
  } else {
    fake_key(connection_, code, false);
    down_on_xtest_.reset(code);
  }
}

bool drops_quick_keys(std::uint32_t enabled_controls) {
  return (enabled_controls & (XCB_XKB_BOOL_CTRL_SLOW_KEYS | XCB_XKB_BOOL_CTRL_BOUNCE_KEYS)) != 0;
}

}  // namespace sindarin::x11
