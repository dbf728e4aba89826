#include "runtime/builtins/host.hpp"
#include "runtime/builtins/messages.hpp"
#include "vision/number/number_in_text.hpp"

namespace sindarin {

template <>
struct native::Mapping<SharedFont> : MappingOf<Type::Font> {
  static const SharedFont& read(Registers frame, Register at) { return frame.objects[at.index].font(); }
  static void write(Registers frame, Register at, SharedFont font) {
    frame.objects[at.index] = Shared::make_font(std::move(font));
  }
};

namespace {

SharedFont learn_font(Host& host, const native::List<SharedImage>& samples, const native::TextList& texts) {
  return host.services.fonts.learn(samples.shared.list(), texts.shared.list());
}

std::string read_for(Glance::Kind purpose, Host& host, const Region& region, const Font& font) {
  require_learned(font);
  std::string text = read_in_font(host.services.eyes.grab(region, Glance{.kind = purpose}), font);
  if (Sights* const sights = host.services.settings.sights)
    sights->note_answer(host.place.source, host.place.span, text, true);
  return text;
}

std::string read_text_in_font(Host& host, const Region& region, const SharedFont& font) {
  return read_for(Glance::Kind::Text, host, region, *font);
}

std::int64_t read_number_in_font(Host& host, const Region& region, const SharedFont& font) {
  return vision::number_in_text(read_for(Glance::Kind::Number, host, region, *font));
}

}  // namespace

// The forms without a font are declared before these.
void declare_font_builtins(const Declarations& declare) {
  constexpr LookAgain on_change = LookAgain::WhenPixelsChange;
  declare.add<learn_font>({"learn_font", "samples, texts", msg::help_learn_font,
                           R"(Font digits = learn_font({image("a.png"), image("b.png")}, {"12 345", "678/90"}))"},
                          on_change);
  declare.add<read_text_in_font>({"read_text", "region, font", msg::help_read_text_in_font,
                                  "function String place(Font letters) return read_text([715, 98, 160, 14], letters)"},
                                 on_change);
  declare.add<read_number_in_font>({"read_number", "region, font", msg::help_read_number_in_font,
                                    "function Number ammo(Font digits) return read_number([8, 340, 82, 36], digits)"},
                                   on_change);
}

}  // namespace sindarin
