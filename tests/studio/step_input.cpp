#include "studio/step_input.hpp"

#include <QDialog>
#include <QTreeView>

namespace sindarin::test {

Point place_of_step(StudioSession& studio, int row, double down) {
  studio.settle();
  return studio.ask([&] {
    auto& list = studio.widget<QTreeView>("steps");
    list.scrollTo(list.model()->index(row, 0));
    const QRect area = list.visualRect(list.model()->index(row, 0));
    const QPoint inside(area.center().x(), area.top() + static_cast<int>(area.height() * down));
    const QPoint point = list.viewport()->mapToGlobal(inside) * list.devicePixelRatio();
    return Point{point.x(), point.y()};
  });
}

void click_step(StudioSession& studio, int row) {
  const Point point = place_of_step(studio, row);
  studio.click_in("steps", [point](const QWidget& list) {
    return list.mapFromGlobal(QPoint(static_cast<int>(point.x), static_cast<int>(point.y)) / list.devicePixelRatio());
  });
}

void start_dragging_step(StudioSession& studio, int row, int before_row) {
  const Point from = place_of_step(studio, row);
  studio.user.user_move(from + Point{40, 0});  // Away from the last click, of which this would be the second.
  studio.user.user_button(1, true);
  studio.await([] { return QGuiApplication::mouseButtons() == Qt::LeftButton; });
  studio.user.user_move(place_of_step(studio, before_row, 0.2));
  studio.settle();
}

void drag_step(StudioSession& studio, int row, int before_row) {
  start_dragging_step(studio, row, before_row);
  studio.user.user_button(1, false);
  studio.await([] { return QGuiApplication::mouseButtons() == Qt::NoButton; });
}

void await_dialog(StudioSession& studio, const std::string& id) {
  studio.await([&] {
    const QWidget* const top = QApplication::activeModalWidget();
    return top != nullptr && top->objectName().toStdString() == id && top->isActiveWindow() &&
           QWidget::keyboardGrabber() == nullptr;
  });
}

void pick_offer(StudioSession& studio, const std::string& words) {
  await_dialog(studio, "palette");
  const QPointer<QWidget> palette = studio.ask([] { return QPointer(QApplication::activeModalWidget()); });
  studio.type(words);
  studio.press("Return");
  studio.await([&] { return palette.isNull() && QApplication::activeWindow() != nullptr; });
}

void capture_region(StudioSession& studio, const std::string& field, const Region& region) {
  await_dialog(studio, "step_form");
  studio.click(field + "/capture");
  studio.await_overlay();
  studio.user.user_move(region.corner());
  studio.user.user_button(1, true);
  studio.user.user_move(region.corner() + Point{region.width - 1, region.height - 1});
  studio.user.user_button(1, false);
  await_dialog(studio, "step_form");
}

void capture_key(StudioSession& studio, const std::string& field, const std::string& keys) {
  await_dialog(studio, "step_form");
  studio.click(field + "/capture");
  studio.press(keys);
}

void accept_step(StudioSession& studio) {
  await_dialog(studio, "step_form");
  if (!studio.is_enabled("step_accept")) throw std::runtime_error("the form says: " + studio.text("step_fault"));
  studio.click("step_accept");
  studio.await([&] { return QApplication::activeModalWidget() == nullptr && studio.window().isActiveWindow(); });
}

void build_a_shop(StudioSession& studio, const std::function<void(const std::string&)>& pause) {
  const auto fill = [&](const std::string& field, const std::string& words) {
    await_dialog(studio, "step_form");
    studio.click_in(field, [](const QWidget& line) { return QPoint(8, line.height() / 2); });
    studio.press("ctrl+a");
    studio.type(words);
  };
  const auto pick = [&](const std::string& button, const std::string& words) {
    await_dialog(studio, "step_form");
    studio.click(button);
    pick_offer(studio, words);
    await_dialog(studio, "step_form");
  };
  const auto add = [&](int row, const std::string& words) {
    click_step(studio, row);
    pick_offer(studio, words);
    await_dialog(studio, "step_form");
  };
  add(0, "el registro");
  fill("field_0", "Poción");
  accept_step(studio);
  click_step(studio, 1);
  await_dialog(studio, "palette");
  pause("data-fields");
  pick_offer(studio, "campo decimal");
  fill("field_0", "precio");
  accept_step(studio);

  add(3, "nueva variable número");
  fill("field_0", "tienda");
  studio.choose("type", "mapa");
  studio.choose("type_held", "registro Poción");
  studio.click("field_1_give");
  fill("field_1_0_0", "vida");
  studio.click("field_1_0_1_0_give");
  fill("field_1_0_1_0", "2,5");
  pause("data-map");
  accept_step(studio);

  add(4, "pasa a ser");
  pick("field_0_kind", "precio de");
  pick("field_0_0_kind", "el valor de clave mapa");
  pick("field_0_0_0_kind", "tienda");
  fill("field_0_0_1", "maná");
  fill("field_2", "-0,75");
  pause("data-assignment");
  accept_step(studio);

  add(5, "cada clave valor");
  fill("field_0", "nombre");
  fill("field_1", "frasco");
  pick("field_2_kind", "tienda");
  accept_step(studio);
  add(6, "anotar");
  pick("field_0_kind", "texto con valores");
  pick("field_0_0_kind", "nombre");
  pick("field_0_1_give", "fijo texto");
  fill("field_0_1", " cuesta ");
  pick("field_0_2_give", "precio de");
  pick("field_0_2_0_kind", "frasco");
  pause("data-text");
  accept_step(studio);
  pause("data-steps");
}

}  // namespace sindarin::test
