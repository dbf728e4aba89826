#include "tooling/assist/unread_uses.hpp"

#include <algorithm>
#include <array>

namespace sindarin::assist {
namespace {

using Root = TiedFiles::Root;

std::vector<const Source::File*> files_of_source(const Source& source) {
  std::vector<const Source::File*> files;
  for (std::uint32_t start = 0; start <= source.size();
       start += static_cast<std::uint32_t>(files.back()->text.size()) + 1)
    files.push_back(&source.file_of({start, start}));
  return files;
}

bool is_on_faulty_line(Root root, Span span) {
  const Span line = root.source().line_around(span);
  return root.errors().may_have_one_in({line.begin, line.end + 1});
}

// Also in texts and comments. It is much quicker than the lexer, which most files then do not need.
std::vector<Span> spans_spelling(std::string_view text, const std::string& word) {
  static const std::array<bool, 0x80> is_in_words = [] {
    std::array<bool, 0x80> table{};
    for (char32_t character = 0; character < table.size(); ++character) table.at(character) = continues_word(character);
    return table;
  }();
  std::vector<Span> spans;
  for (std::size_t begin = 0, next = 0; next <= text.size();) {
    const std::size_t end = next;
    const auto byte = static_cast<unsigned char>(end < text.size() ? text[end] : ' ');
    if (byte < 0x80) ++next;
    const bool continues = byte < 0x80 ? is_in_words.at(byte) : continues_word(next_character(text, next));
    if (continues && (end > begin || byte < '0' || byte > '9')) continue;
    if (end > begin && folds_to(text.substr(begin, end - begin), word))
      spans.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
    begin = next;
  }
  return spans;
}

// A script or a room to look through.
struct Suspect {
  Root root;
  const Source* with_errors;
  // Its `call` has an error, so a record that it declares may be the twin of one that it is passed.
  bool has_faulty_call = false;
};

class UnreadUseSearch {
 public:
  UnreadUseSearch(TiedFiles& tied, const NamedThing& thing)
      : tied_(tied), thing_(thing), is_of_room_(tied.is_of_room(thing)) {}

  std::optional<UnreadUse> find() {
    std::set<const Source::File*> with_uses;
    for (const Mention& mention : thing_.mentions) with_uses.insert(mention.site.file);
    for (const auto& [path, root] : tied_.roots()) suspect_run_of(root, with_uses);
    if (suspects_.empty()) return std::nullopt;
    for (std::size_t next = 0; crosses_calls() && next < suspects_.size(); ++next) suspect_callees_of(suspects_[next]);

    for (const Mention& mention : tied_.mentions_of(thing_.word)) understood_.push_back(tied_.key_of(mention.site));
    std::ranges::sort(understood_);
    for (const Suspect& suspect : suspects_) {
      for (const Source::File* file : files_of_source(suspect.root.source())) {
        if (const std::optional<Span> span = first_in(suspect, *file))
          return UnreadUse{.site = {file, *span}, .with_errors = suspect.with_errors};
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool crosses_calls() const {
    return is_of_room_ || thing_.asked.kind == Word::Kind::Field || thing_.asked.kind == Word::Kind::Record;
  }

  void suspect_run_of(Root first, const std::set<const Source::File*>& with_uses) {
    std::vector<Root> run;
    if (first.script == nullptr || !crosses_calls()) {
      run.push_back(first);
    } else {
      for (const Script* script : scripts_of_run(*first.script)) run.push_back({.script = script});
    }
    const auto has_use = [&with_uses](Root root) {
      return std::ranges::any_of(files_of_source(root.source()),
                                 [&with_uses](const Source::File* file) { return with_uses.contains(file); });
    };
    // A script needs no sound use of a room's name to have opened the room.
    if ((!is_of_room_ || first.script == nullptr) && std::ranges::none_of(run, has_use)) return;
    for (const Root root : run) {
      if (!root.errors().empty()) suspects_.push_back({root, &root.source()});
    }
  }

  // By its tokens, since an error may have hidden the `call` itself.
  void suspect_callees_of(Suspect caller) {
    if (caller.root.script == nullptr) return;
    const Source& source = caller.root.source();
    for (const Source::File* file : files_of_source(source)) {
      FaultList ignored(Severity::Error);
      Lexer lexer(*file, ignored);
      Keyword before = Keyword::None;
      for (Token token = lexer.next(); token.kind != TokenKind::EndOfFile; token = lexer.next()) {
        if (token.kind == TokenKind::Text && before != Keyword::Include) suspect_callee(caller, token, before);
        if (token.kind != TokenKind::OpenParen) before = token.keyword;
      }
    }
  }

  void suspect_callee(const Suspect& caller, const Token& token, Keyword before) {
    const Source& source = caller.root.source();
    const LiteralCall call{.path = text_of_literal(source.text(token.span)), .span = token.span};
    const bool is_faulty = is_on_faulty_line(caller.root, token.span);
    if (before != Keyword::Call && !(is_faulty && is_script_path(call.path))) return;
    const std::optional<std::filesystem::path> path = file_meant_by(tied_.files(), source, call);
    const std::string real = path ? tied_.files().real_path(*path).string() : "";
    if (!path || !callees_.emplace(real, is_faulty).second) return;
    tied_.add(real);
    if (const auto callee = tied_.roots().find(real); callee != tied_.roots().end())
      suspects_.push_back({callee->second, caller.with_errors, is_faulty});
  }

  bool is_understood(const Suspect& suspect, Site site) {
    const TiedFiles::Key key = tied_.key_of(site);
    if (!std::ranges::binary_search(understood_, key)) return false;
    if (!suspect.has_faulty_call || is_of_room_) return true;
    const auto is_here = [&](const Mention& mention) { return tied_.key_of(mention.site) == key; };
    const auto may_be_twin = [&](const Mention& mention) {
      return mention.role == Mention::Role::Declaration && mention.kind == thing_.asked.kind && is_here(mention);
    };
    return std::ranges::none_of(tied_.mentions_of(thing_.word), may_be_twin) ||
           std::ranges::any_of(thing_.mentions, is_here);
  }

  // Whether a text among the arguments that follow this token could be the thing's name.
  [[nodiscard]] bool may_take_name(Root root, const Token& callee) const {
    if (is_on_faulty_line(root, callee.span)) return true;
    const std::string name = fold_case(root.source().text(callee.span));
    if (!is_of_room_) return name == "sort_by";
    return name == "room_click" || name == "room_position"
               ? thing_.asked.kind == Word::Kind::Furni
               : name == "room_get" || name == "room_has" || name == "room_set";
  }

  // The word is in that token, and `open_calls` has the token before each bracket that is open.
  [[nodiscard]] bool may_be_use(Root root, const Token& token, Span word, const std::vector<Token>& open_calls) const {
    if (token.kind == TokenKind::Invalid) return true;
    if (token.kind == TokenKind::Word) return root.room != nullptr || !is_of_room_;
    if (!is_text(token.kind)) return false;
    const std::string_view before = root.source().text({token.span.begin, word.begin});
    if (root.room != nullptr && before.ends_with("$(")) return thing_.asked.kind == Word::Kind::Variable;
    const bool is_all_of_text = count_characters(before) == (token.kind == TokenKind::Text ? 1U : 2U) &&
                                count_characters(root.source().text({word.end, token.span.end})) == 1;
    if (root.room != nullptr) return is_all_of_text && is_on_faulty_line(root, word);
    if (!is_all_of_text || (!is_of_room_ && thing_.asked.kind != Word::Kind::Field)) return false;
    return is_on_faulty_line(root, word) || (!open_calls.empty() && may_take_name(root, open_calls.back()));
  }

  std::optional<Span> first_in(const Suspect& suspect, const Source::File& file) {
    std::vector<Span> spans = spans_spelling(file.text, thing_.word);
    std::erase_if(spans, [&](Span span) { return is_understood(suspect, {&file, span}); });
    FaultList ignored(Severity::Error);
    Lexer lexer(file, ignored);
    std::vector<Token> open_calls;
    Token token = lexer.next();
    for (const Span span : spans) {
      const Span word{file.start + span.begin, file.start + span.end};
      while (token.kind != TokenKind::EndOfFile && token.span.end <= word.begin) {
        const Token before = std::exchange(token, lexer.next());
        if (token.kind == TokenKind::OpenParen) open_calls.push_back(before);
        if (token.kind == TokenKind::CloseParen && !open_calls.empty()) open_calls.pop_back();
      }
      const bool is_in_token = token.span.begin <= word.begin && word.end <= token.span.end;
      if (is_in_token && may_be_use(suspect.root, token, word, open_calls)) return span;
    }
    return std::nullopt;
  }

  TiedFiles& tied_;
  const NamedThing& thing_;
  bool is_of_room_;
  std::vector<Suspect> suspects_;
  std::set<std::pair<std::string, bool>> callees_;
  std::vector<TiedFiles::Key> understood_;  // In order.
};

}  // namespace

std::optional<UnreadUse> find_unread_use(TiedFiles& tied, const NamedThing& thing) {
  return UnreadUseSearch(tied, thing).find();
}

}  // namespace sindarin::assist
