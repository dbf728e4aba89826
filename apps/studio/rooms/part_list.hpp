#pragma once

#include <QTreeWidget>

#include "studio/kit/icons.hpp"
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
  void resizeEvent(QResizeEvent* event) override;

  std::shared_ptr<const wired::Room> room_;
};

Icon icon_of_kind(wired::Item::Kind kind);

}  // namespace sindarin::studio
