#include "wired/engine/trigger_index.hpp"

#include <set>

#include "base/text/text.hpp"

namespace sindarin::wired {

TriggerIndex::TriggerIndex(const Room& room) {
  for (std::uint32_t stack = 0; stack < room.stacks.size(); ++stack) {
    // Two triggers of one stack that hear the same event fire it once.
    const auto add = [stack](Stacks& stacks) {
      if (stacks.empty() || stacks.back() != stack) stacks.push_back(stack);
    };
    for (const Box& trigger : room.stacks[stack].triggers) {
      if (trigger.id() == BoxId::HearSignal) {
        add(by_antenna_[trigger.text]);
      } else if (trigger.id() == BoxId::UserSays) {
        add(by_length_and_text_[trigger.text.size()][trigger.text]);
      } else if (trigger.type->takes(Parameter::Furni)) {
        for (const std::uint32_t furni : trigger.furni) add(by_subject_[key_of(trigger.id(), furni)]);
      } else {
        add(by_subject_[key_of(trigger.id(), trigger.variable)]);
      }
    }
  }
}

TriggerIndex::Stacks TriggerIndex::on_speech(std::string_view speech) const {
  const std::string said = fold_case(composed(with_plain_spaces(speech)));
  std::set<const Stacks*> heard;
  for (const auto& [length, by_text] : by_length_and_text_) {
    for (std::size_t at = 0; at + length <= said.size(); ++at)
      heard.insert(&find(by_text, std::string_view(said).substr(at, length)));
  }
  std::set<std::uint32_t> stacks;
  for (const Stacks* some : heard) stacks.insert(some->begin(), some->end());
  return {stacks.begin(), stacks.end()};
}

}  // namespace sindarin::wired
