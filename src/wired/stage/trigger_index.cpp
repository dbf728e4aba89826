#include "wired/stage/trigger_index.hpp"

#include <set>

namespace sindarin::wired {

TriggerIndex::TriggerIndex(const Room& room) : room_(room) {
  for (std::uint32_t stack = 0; stack < room.stacks.size(); ++stack) {
    heard_ |= room.stacks[stack].has;
    // Two triggers of one stack that hear the same event fire it once.
    const auto add = [stack](Stacks& stacks) {
      if (stacks.empty() || stacks.back() != stack) stacks.push_back(stack);
    };
    for (const Box& trigger : room.stacks[stack].triggers) {
      if (trigger.id() == BoxId::HearSignal) {
        add(by_antenna_[trigger.text]);
      } else if (trigger.id() == BoxId::UserSays) {
        add(by_length_and_text_[trigger.text.size()][trigger.text]);
      } else if (trigger.id() == BoxId::UserActs) {
        add(by_action_[trigger.text]);
      } else if (trigger.id() == BoxId::TimerReaches) {
        marks_.emplace_back(trigger.time, stack);
      } else if (trigger.has(Parameter::Furni)) {
        for (const std::uint32_t furni : trigger.furni) add(by_subject_[key_of(trigger.id(), furni)]);
      } else {
        add(by_subject_[key_of(trigger.id(), trigger.id() == BoxId::VarChanged ? trigger.variable : unlisted)]);
      }
    }
  }
  std::ranges::sort(marks_);
  marks_.erase(std::ranges::unique(marks_).begin(), marks_.end());
}

TriggerIndex::Stacks TriggerIndex::on_collision(std::uint32_t furni) const {
  Stacks found;
  std::ranges::set_union(on(BoxId::Collision), on(BoxId::Collision, furni), std::back_inserter(found));
  return found;
}

TriggerIndex::Stacks TriggerIndex::on_speech(std::string_view said) const {
  std::set<const Stacks*> heard;
  for (const auto& [length, by_text] : by_length_and_text_) {
    for (std::size_t at = 0; at + length <= said.size(); ++at) heard.insert(&find(by_text, said.substr(at, length)));
  }
  std::set<std::uint32_t> stacks;
  for (const Stacks* some : heard) stacks.insert(some->begin(), some->end());
  return {stacks.begin(), stacks.end()};
}

}  // namespace sindarin::wired
