#include "studio/steps/type_rows.hpp"

#include <algorithm>

#include "studio/kit/texts.hpp"
#include "studio/steps/messages.hpp"

namespace sindarin::studio {
namespace {

// From a new type for one part to the new type of the whole.
using Retyping = std::function<Type(Type)>;

class TypeRowMaker {
 public:
  TypeRowMaker(const std::vector<Type>& singles, const std::function<void(Type, const QString&)>& on_choice)
      : singles_(singles), on_choice_(on_choice) {}

  void add(Type type, const QString& id, const Message& label, int depth, const Retyping& whole) {
    const bool holds_others = is_list(type) || is_map(type);
    const Type held = holds_others ? steps::held_by(type) : type;
    const Type key = is_map(type) ? key_of(type) : Type::String;
    std::vector<Type> types = singles_;
    if (!holds_others && std::ranges::count(types, type) == 0) types.push_back(type);
    types.insert(types.end(), {list_of(held), map_of(key, held)});
    std::erase(types, Type::Unknown);
    add_list(types, type, id, label, depth, whole);
    if (is_list(type))
      add(held, id + "_held", msg::ui_form_each_item(), depth + 1, [=](Type item) { return whole(list_of(item)); });
    if (!is_map(type)) return;
    std::vector<Type> keys = singles_;
    std::erase_if(keys, std::not_fn(can_be_key));
    add_list(keys, key, id + "_key", msg::ui_form_each_key(), depth + 1,
             [=](Type other) { return whole(map_of(other, held)); });
    add(held, id + "_held", msg::ui_form_each_value(), depth + 1,
        [=](Type value) { return whole(map_of(key, value)); });
  }

  std::vector<TypeRow> take() { return std::move(rows_); }

 private:
  static Message caption_of(Type type) {
    if (is_list(type)) return msg::ui_form_a_list();
    return is_map(type) ? msg::ui_form_a_map() : steps::plain_name_of(type);
  }

  void add_list(const std::vector<Type>& types, Type now, const QString& id, const Message& label, int depth,
                const Retyping& whole) {
    auto* list = new QComboBox;
    list->setObjectName(id);
    list->setAccessibleName(tr_text(label));
    list->setMaxVisibleItems(20);
    for (const Type type : types) list->addItem(tr_text(caption_of(type)));
    list->setCurrentIndex(static_cast<int>(std::ranges::find(types, now) - types.begin()));
    QObject::connect(list, &QComboBox::activated, list, [=, on_choice = on_choice_](int index) {
      on_choice(whole(types.at(static_cast<std::size_t>(index))), id);
    });
    rows_.push_back({label, depth, list});
  }

  const std::vector<Type>& singles_;
  const std::function<void(Type, const QString&)>& on_choice_;
  std::vector<TypeRow> rows_;
};

}  // namespace

std::vector<TypeRow> make_type_rows(Type type, const std::vector<Type>& singles,
                                    const std::function<void(Type, const QString&)>& on_choice) {
  TypeRowMaker maker(singles, on_choice);
  maker.add(type, "type", msg::ui_form_holds(), 0, std::identity());
  return maker.take();
}

}  // namespace sindarin::studio
