#include "tooling/steps/sentence.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "tooling/steps/messages.hpp"

namespace sindarin::steps {
namespace {

struct Mood {
  bool is_awaited = false;
  bool is_denied = false;
};

bool is_condition(const Term& term) {
  return term.kind == Term::Kind::Formed && term.form->use == Form::Use::Condition;
}

const Wording& words_of_choice(const Slot& slot, const Term& term) {
  return std::ranges::find(slot.choices, term.code, &Choice::code)->words;
}

// Whether it can be denied by its verb, with no "it is not true that".
bool has_verb(const Term& term) {
  if (!is_condition(term)) return true;
  bool is_found = term.form->sentence.english.find('<') != std::string::npos && term.form->keyword() != "not";
  for (std::size_t i = 0; i < term.parts.size(); ++i) {
    if (term.parts[i].kind == Term::Kind::Choice)
      is_found = is_found || words_of_choice(term.form->slots[i], term.parts[i]).english.starts_with('<');
  }
  return is_found;
}

class SentenceMaker {
 public:
  explicit SentenceMaker(Language language) : language_(language) {}

  void add(const Term& term, const Slot* slot, Mood mood) {
    if (slot != nullptr && !term.is_given()) {
      pieces_.push_back({.kind = Piece::Kind::Blank, .text = slot->label.in(language_)});
    } else if (slot != nullptr && slot->kind == Slot::Kind::Condition && !is_condition(term)) {
      const Wording frame =
          term.kind == Term::Kind::Formed || term.kind == Term::Kind::Code ? msg::step_holds : msg::step_is_on;
      add_wording(frame, mood, [&](std::size_t) { add(term, nullptr, {}); });
    } else if (term.kind == Term::Kind::Choice && slot != nullptr) {
      add_wording(words_of_choice(*slot, term), mood, {});
    } else if (term.kind == Term::Kind::Formed) {
      add_formed(term, mood);
    } else if (term.kind == Term::Kind::Name || term.kind == Term::Kind::Fresh) {
      pieces_.push_back({.kind = Piece::Kind::Name, .text = term.code});
      if (!term.parts.empty()) add_glimpse(term.parts.front());
    } else if (term.kind == Term::Kind::Literal) {
      add_literal(term, slot);
    } else if (term.kind == Term::Kind::Code && term.code.empty()) {
      add_words(msg::step_group().in(language_));
    } else if (term.kind != Term::Kind::Absent) {
      pieces_.push_back(
          {.kind = term.kind == Term::Kind::Note ? Piece::Kind::Note : Piece::Kind::Code, .text = term.code});
    }
  }

  Sentence take() { return std::move(pieces_); }

 private:
  void add_words(std::string_view words) {
    if (pieces_.empty() || pieces_.back().kind != Piece::Kind::Words) pieces_.emplace_back();
    std::string& text = pieces_.back().text;
    // Spanish joins "de el" and "a el".
    const bool is_joined =
        language_ == Language::Spanish && words.starts_with("el ") && (text.ends_with(" de ") || text.ends_with(" a "));
    if (is_joined) text.pop_back();
    text += words.substr(is_joined ? 1 : 0);
  }

  // Beside a name, what can be seen at a glance of its value.
  void add_glimpse(const Term& value) {
    const Term& first = is_list(value.type) && !value.parts.empty() ? value.parts.front() : value;
    const bool is_seen =
        first.picture() || (first.value && (first.type == Type::Color || first.type == Type::Macrokey));
    if (!is_seen) return;
    add_words(" ");
    add(first, nullptr, {});
  }

  void add_literal(const Term& term, const Slot* slot) {
    Piece piece{.kind = Piece::Kind::Value, .text = term.code, .value = term.value};
    if (term.type == Type::Macrokey) piece.kind = Piece::Kind::Keys;
    if (term.type == Type::Color) piece.kind = Piece::Kind::Swatch;
    if (const auto* text = term.value ? std::get_if<std::string>(&*term.value) : nullptr) {
      piece.kind = slot != nullptr && slot->kind == Slot::Kind::Picture ? Piece::Kind::Picture : Piece::Kind::Text;
      piece.text = *text;
    } else if (is_numeric(term.type) && language_ == Language::Spanish) {
      std::ranges::replace(piece.text, '.', ',');
    }
    pieces_.push_back(std::move(piece));
  }

  void add_part(const Term& whole, std::size_t index, Mood mood) {
    const Slot& slot = whole.form->slots[index];
    const Term& part = whole.parts[index];
    if (slot.kind != Slot::Kind::Choice)
      mood = {.is_awaited = slot.is_awaited || (mood.is_awaited && slot.kind == Slot::Kind::Condition)};
    // Where words alone would not tell what goes with what.
    const bool is_loose = part.kind == Term::Kind::Formed && part.form->tightness < slot.needed &&
                          (part.form->tightness != Tightness::Comparison || slot.kind != Slot::Kind::Condition);
    // As in "(a + b) rounded".
    const bool is_qualified = part.kind == Term::Kind::Formed && part.form->keeps_decimals &&
                              part.form->tightness < Tightness::Prefix && slot.role == "n" &&
                              whole.form->tightness == Tightness::Whole;
    const bool needs_brackets = is_loose || is_qualified ||
                                (part.kind == Term::Kind::Formed && part.form->is_list_of_items() &&
                                 whole.form->writing != Form::Writing::Plain);
    if (needs_brackets) add_words("(");
    // A declaration has said the type already, and so has a list or a map of what is in it.
    const Form::Writing writing = whole.form->writing;
    const bool is_type_said =
        whole.form->declares || writing == Form::Writing::Items || writing == Form::Writing::Entry;
    if (is_type_said && part.kind == Term::Kind::Formed && part.form->is_list_of_items()) {
      add_items(part);
    } else {
      add(part, &slot, mood);
    }
    if (needs_brackets) add_words(")");
  }

  void add_optional(const Term& whole, std::size_t index, Mood mood) {
    const Term& part = whole.parts[index];
    const bool goes_without_saying = part.kind == Term::Kind::Formed && part.form->keyword() == "screen";
    if (part.kind == Term::Kind::Absent || goes_without_saying) return;
    add_wording(whole.form->slots[index].clause, {}, [&](std::size_t) { add_part(whole, index, mood); });
  }

  void add_items(const Term& list) {
    add_part(list, 0, {});
    for (std::size_t i = 1; i < list.parts.size(); ++i) add_optional(list, i, {});
  }

  void add_fields(const Term& record) {
    bool has_any = false;
    for (std::size_t i = 0; i < record.parts.size(); ++i) {
      if (record.parts[i].kind == Term::Kind::Absent) continue;
      add_words((std::exchange(has_any, true) ? ", " : " (") + record.form->slots[i].prefix);
      add_part(record, i, {});
    }
    if (has_any) add_words(")");
  }

  void add_formed(const Term& term, Mood mood) {
    const Form& form = *term.form;
    if (form.keyword() == "not") {
      if (term.parts.front().is_given() && has_verb(term.parts.front())) {
        add(term.parts.front(), &form.slots.front(), {.is_awaited = mood.is_awaited, .is_denied = true});
        return;
      }
    }
    std::vector<bool> is_said(form.slots.size());
    add_wording(form.sentence, mood, [&](std::size_t index) {
      is_said.at(index) = true;
      form.slots[index].is_optional ? add_optional(term, index, mood) : add_part(term, index, mood);
    });
    if (form.writing == Form::Writing::Fields) {
      add_fields(term);
      return;
    }
    for (std::size_t i = 0; i < form.slots.size(); ++i) {
      if (!is_said[i]) add_optional(term, i, mood);
    }
  }

  void add_verb(std::string_view first, std::string_view second, Mood mood) {
    if (language_ == Language::English) {
      add_words(mood.is_denied ? second : first);
      return;
    }
    add_words("");
    std::string& words = pieces_.back().text;
    if (mood.is_denied && (words == "no " || words.ends_with(" no "))) {
      words.resize(words.size() - 3);
    } else if (mood.is_denied) {
      words += "no ";
    }
    words += mood.is_awaited ? second : first;
  }

  [[nodiscard]] bool follows_a_one() const {
    return pieces_.size() > 1 && pieces_.end()[-2].kind == Piece::Kind::Value && pieces_.end()[-2].text == "1";
  }

  void add_wording(const Wording& wording, Mood mood, const std::function<void(std::size_t)>& add_blank) {
    constexpr std::string_view openers = "{<[*";
    constexpr std::string_view closers = "}>]*";
    std::string_view rest = wording.in(language_);
    for (std::size_t open = rest.find_first_of(openers); open != std::string_view::npos;
         open = rest.find_first_of(openers)) {
      if (open > 0) add_words(rest.substr(0, open));
      const char sign = rest[open];
      const std::size_t close = rest.find(closers[openers.find(sign)], open + 1);
      const std::string_view inside = rest.substr(open + 1, close - open - 1);
      const std::string_view first = inside.substr(0, inside.find('|'));
      const std::string_view second = inside.substr(inside.find('|') + 1);
      if (sign == '{') add_blank(std::stoul(std::string(inside)));
      if (sign == '<') add_verb(first, second, mood);
      if (sign == '[') add_words(follows_a_one() ? first : second);
      if (sign == '*') pieces_.push_back({.kind = Piece::Kind::Name, .text = std::string(inside)});
      rest.remove_prefix(close + 1);
    }
    if (!rest.empty()) add_words(rest);
  }

  Language language_;
  Sentence pieces_;
};

}  // namespace

Sentence sentence_of(const Term& term, Language language, const Slot* slot) {
  SentenceMaker maker(language);
  maker.add(term, slot, {.is_awaited = slot != nullptr && slot->is_awaited});
  return maker.take();
}

Sentence with_capital(Sentence sentence) {
  if (sentence.empty() || sentence.front().kind != Piece::Kind::Words || sentence.front().text.empty()) return sentence;
  std::string& words = sentence.front().text;
  std::size_t rest = 0;
  std::string capital;
  append_utf8(capital, upper_case(next_character(words, rest)));
  words.replace(0, rest, capital);
  return sentence;
}

std::string in_plain_text(const Sentence& sentence) {
  std::string text;
  for (const Piece& piece : sentence) {
    if (piece.kind == Piece::Kind::Text) {
      text += "“" + piece.text + "”";
    } else {
      text += piece.kind == Piece::Kind::Blank ? "‹" + piece.text + "›" : piece.text;
    }
  }
  return text;
}

}  // namespace sindarin::steps
