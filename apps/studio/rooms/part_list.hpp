#pragma once

#include <QTreeWidget>

#include "wired/check/room.hpp"

namespace sindarin::studio {

// A room's variables, furni and stacks, with each stack's boxes under it.
class PartList final : public QTreeWidget {
 public:
  // Null where there is none.
  struct Part {
    const wired::Item* item = nullptr;
    const wired::Call* box = nullptr;
  };

  PartList();

  // It selects the part at that line, and gives no signal for that.
  void show_room(std::shared_ptr<const wired::Room> room, std::size_t cursor_line);
  [[nodiscard]] Part selected() const;
  void select(const wired::Item& item);

 private:
  std::shared_ptr<const wired::Room> room_;
};

}  // namespace sindarin::studio
