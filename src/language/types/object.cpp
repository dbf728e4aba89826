#include "language/types/object.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <new>

#include "base/failure.hpp"
#include "base/limits.hpp"
#include "base/memory_limit.hpp"
#include "base/text/text.hpp"
#include "language/types/character_index.hpp"
#include "language/types/map.hpp"
#include "language/types/messages.hpp"
#include "language/types/record.hpp"

namespace sindarin {
namespace {

constexpr std::size_t longest_short_text = 72;
constexpr std::size_t chord_bytes = sizeof(ChordObject) + 48;  // With a guess at its keys.
constexpr std::size_t objects_per_stretch = 4096;

// Rounded up to what the allocator would hand out anyway.
std::uint32_t text_capacity(std::size_t bytes) {
  return static_cast<std::uint32_t>(((bytes + 7) & ~std::size_t{15}) + 8);
}

std::size_t item_bytes(const ListObject& list) {
  static_assert(sizeof(Shared) <= sizeof(std::int64_t));
  return list.layout.is_object ? sizeof(Shared) : sizeof(std::int64_t) * list.layout.width;
}

std::size_t block_bytes(std::size_t capacity) {
  static_assert(sizeof(TextObject) == 16);
  return sizeof(TextObject) + capacity + (capacity > longest_short_text ? sizeof(void*) : 0);
}

CharacterIndex*& index_of(TextObject& text) {
  return *reinterpret_cast<CharacterIndex**>(text.bytes() + text.capacity);
}

char* block_of(const ListObject& list) {
  return static_cast<char*>(list.items) - (list.removed * item_bytes(list));
}

std::size_t block_bytes(const ListObject& list) {
  return (std::size_t{list.removed} + list.capacity) * item_bytes(list);
}

// Towards the end, where copy_long would overwrite what it has yet to read.
void shift_up(char* bytes, std::size_t size, std::size_t distance) {
  in_stretches(size, [=](std::size_t done, std::size_t count) {
    char* const part = bytes + (size - done - count);
    std::memmove(part + distance, part, count);
  });
}

// Even giving memory back takes its time, and many large values may go at once.
[[gnu::noinline]] void let_go_if_stopped() {
  const Oversight whole(Heed::ByLettingGo);
  check_for_stop();
}

[[gnu::noinline]] void destroy_list(ListObject* list) {
  if (block_bytes(*list) >= stretch_bytes) let_go_if_stopped();
  for (std::size_t i = 0; list->layout.is_object && i < list->size; ++i, note_freed())
    std::destroy_at(list->objects() + i);
  give_back_memory(sizeof(ListObject) + block_bytes(*list));
  std::free(block_of(*list));
  delete list;
}

std::size_t record_bytes(const RecordDefinition& record) {
  return sizeof(RecordObject) +
         (static_cast<std::size_t>(record.size.objects + record.size.numbers) * sizeof(std::int64_t));
}

void destroy_record(RecordObject* record) {
  const RecordDefinition& definition = *record->type->record;
  for (std::int32_t i = 0; i < definition.size.objects; ++i, note_freed())
    std::destroy_at(as_object(record->words() + i));
  give_back_memory(record_bytes(definition));
  std::free(record);
}

}  // namespace

// realloc can grow a large block without copying it, which new and delete cannot.
void* reallocate(void* memory, std::size_t old_bytes, std::size_t bytes) {
  take_memory(bytes - old_bytes);  // If it shrinks, this wraps round to giving back.
  void* const moved = memory == nullptr ? std::malloc(bytes) : std::realloc(memory, bytes);
  if (moved != nullptr) return moved;
  give_back_memory(bytes - old_bytes);
  throw std::bad_alloc();
}

void note_freed() {
  static constinit thread_local std::size_t freed = 0;
  if (++freed < objects_per_stretch) return;
  freed = 0;
  // glibc puts off merging small blocks until a large one is asked for, and millions at once would hold up a stop.
  void* volatile large = std::malloc(4096);
  std::free(large);
  let_go_if_stopped();
}

void destroy(Object* object) noexcept {
  if (object->kind == Object::Kind::Text) {
    auto* const text = static_cast<TextObject*>(object);
    if (text->capacity >= stretch_bytes) let_go_if_stopped();
    if (text->has_index) delete index_of(*text);
    give_back_memory(block_bytes(text->capacity));
    std::free(text);
  } else if (object->kind == Object::Kind::Record) {
    destroy_record(static_cast<RecordObject*>(object));
  } else if (object->kind == Object::Kind::Map) {
    give_back_memory(sizeof(MapObject));
    delete static_cast<MapObject*>(object);
  } else if (object->kind == Object::Kind::Chord) {
    give_back_memory(chord_bytes);
    delete static_cast<ChordObject*>(object);
  } else if (object->kind == Object::Kind::Image) {
    let_go_if_stopped();
    give_back_memory(sizeof(ImageObject));
    delete static_cast<ImageObject*>(object);
  } else if (object->kind == Object::Kind::Font) {
    give_back_memory(sizeof(FontObject));
    delete static_cast<FontObject*>(object);
  } else if (object->kind == Object::Kind::Window) {
    const auto* const held = static_cast<WindowObject*>(object);
    give_back_memory(sizeof(WindowObject) + held->window.title.size());
    delete held;
  } else {
    destroy_list(static_cast<ListObject*>(object));
  }
}

SharedImage share_image(Image image) {
  struct Counted {
    MemoryShare share;
    Image image;
  };
  MemoryShare share(sizeof(Counted) + (image.pixels.size() * sizeof(std::uint32_t)));
  const auto counted = std::make_shared<Counted>(Counted{std::move(share), std::move(image)});
  return {counted, &counted->image};
}

void require_text_size(std::size_t bytes) {
  if (bytes > limits::string_bytes) throw Failure(msg::string_too_long());
}

std::string_view checked_name(std::string_view text) {
  if (text.size() > limits::name_bytes) throw Failure(msg::name_too_long(in_quotes(clipped(text, 40))));
  return text;
}

void fail_index(std::int64_t index, const ListObject& list) {
  throw Failure(list.size == 0 ? msg::index_in_empty_list(index) : msg::index_out_of_range(index, list.size - 1));
}

void ListObject::reserve(std::size_t count) {
  if (count <= capacity) return;
  if (count > limits::list_items) throw Failure(msg::list_too_long());
  const std::size_t before = removed * item_bytes(*this);
  items = static_cast<char*>(reallocate(block_of(*this), block_bytes(*this), before + (count * item_bytes(*this)))) +
          before;
  capacity = static_cast<std::uint32_t>(count);
}

void ListObject::grow() {
  if (removed > size / 2) {
    const Oversight whole(Heed::ByLettingGo);
    copy_long(block_of(*this), items, size * item_bytes(*this));
    items = block_of(*this);
    const std::size_t room = capacity + std::exchange(removed, 0);
    capacity = static_cast<std::uint32_t>(std::min(room, limits::list_items));
    give_back_memory((room - capacity) * item_bytes(*this));
    if (size < capacity) return;
  }
  reserve(std::max<std::size_t>(std::clamp<std::size_t>(std::size_t{2} * capacity, 4, limits::list_items), size + 1));
}

std::size_t ListObject::remove(std::size_t index) {
  const Oversight whole(Heed::ByLettingGo);
  if (layout.is_object) std::destroy_at(objects() + index);
  is_changed = true;
  const std::size_t bytes = item_bytes(*this);
  const std::size_t after = --size - index;
  char* const first = static_cast<char*>(items);
  if (after <= index) {
    copy_long(first + (index * bytes), first + ((index + 1) * bytes), after * bytes);
    return after;
  }
  shift_up(first, index * bytes, bytes);
  items = first + bytes;
  ++removed;
  --capacity;
  return index;
}

std::size_t ListObject::move_last_to(std::size_t index) {
  const Oversight whole(Heed::ByLettingGo);
  const std::size_t bytes = item_bytes(*this);
  const std::size_t after = size - 1 - index;
  char* const place = static_cast<char*>(items) + (index * bytes);
  const std::string last(place + (after * bytes), bytes);
  shift_up(place, after * bytes, bytes);
  std::ranges::copy(last, place);
  is_changed = true;
  return after;
}

void ListObject::swap_items(ListObject& other) {
  std::swap(size, other.size);
  std::swap(capacity, other.capacity);
  std::swap(removed, other.removed);
  std::swap(items, other.items);
  is_changed = other.is_changed = true;
}

Shared Shared::with_room_for(std::size_t bytes) {
  require_text_size(bytes);
  const std::uint32_t capacity = text_capacity(bytes);
  auto* const text = new (reallocate(nullptr, 0, block_bytes(capacity))) TextObject;
  text->capacity = capacity;
  return Shared(text);
}

CharacterIndex* Shared::character_index() const {
  TextObject& text = text_object();
  if (text.size <= longest_short_text) return nullptr;
  if (!text.has_index) index_of(text) = new CharacterIndex;
  text.has_index = true;
  return index_of(text);
}

Shared Shared::make_text(std::string_view text) {
  Shared result = with_room_for(text.size());
  result.overwrite(text, {}, sindarin::is_ascii(text));
  return result;
}

Shared Shared::make_chord(Chord chord) {
  take_memory(chord_bytes);
  return Shared(new ChordObject{{.kind = Object::Kind::Chord}, std::move(chord)});
}

Shared Shared::make_image(SharedImage image) {
  take_memory(sizeof(ImageObject));
  return Shared(new ImageObject{{.kind = Object::Kind::Image}, std::move(image)});
}

Shared Shared::make_font(SharedFont font) {
  take_memory(sizeof(FontObject));
  return Shared(new FontObject{{.kind = Object::Kind::Font}, std::move(font)});
}

Shared Shared::make_window(WindowValue window) {
  take_memory(sizeof(WindowObject) + window.title.size());
  return Shared(new WindowObject{{.kind = Object::Kind::Window}, std::move(window)});
}

Shared Shared::make_list(Type item) {
  take_memory(sizeof(ListObject));
  auto* const list = new ListObject;
  list->kind = Object::Kind::List;
  list->layout = item->layout;
  list->item = item;
  return Shared(list);
}

Shared Shared::make_map(Type type) {
  take_memory(sizeof(MapObject));
  return Shared(new MapObject(type));
}

Shared Shared::make_blank_record(Type type) {
  const RecordDefinition& definition = *type->record;
  auto* const record =
      new (reallocate(nullptr, 0, record_bytes(definition))) RecordObject{{.kind = Object::Kind::Record}, type};
  for (std::int32_t i = 0; i < definition.size.objects; ++i) new (record->words() + i) Shared;
  return Shared(record);
}

void Shared::overwrite(std::string_view head, std::string_view tail, bool is_ascii) const {
  TextObject& object = text_object();
  copy_long(object.bytes(), head.data(), head.size());
  copy_long(object.bytes() + head.size(), tail.data(), tail.size());
  object.is_ascii = is_ascii;
  object.is_changed = true;
  object.size = static_cast<std::uint32_t>(head.size() + tail.size());
}

void Shared::set_text(std::string_view text) {
  if (!can_hold(text.size())) {
    *this = make_text(text);
  } else if (text.size() == 1) {  // Going through a text gives millions of these.
    TextObject& object = text_object();
    *object.bytes() = text[0];
    object.is_ascii = object.is_changed = true;
    object.size = 1;
  } else {
    overwrite(text, {}, sindarin::is_ascii(text));
  }
}

void Shared::set_text(std::int64_t number) {
  std::array<char, 20> digits{};
  set_text({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void Shared::append(const Shared& tail) {
  const std::size_t added = tail.text_object().size;
  const std::size_t size = text_object().size + added;
  require_text_size(size);
  if (size > text_object().capacity) {
    const std::uint32_t capacity = text_capacity(size + (size / 2));
    CharacterIndex* const index = text_object().has_index ? index_of(text_object()) : nullptr;
    object_ = static_cast<TextObject*>(reallocate(object_, block_bytes(text_object().capacity), block_bytes(capacity)));
    text_object().capacity = capacity;
    if (index != nullptr) index_of(text_object()) = index;
  }
  TextObject& object = text_object();
  copy_long(object.bytes() + object.size, tail.text_object().bytes(), added);
  object.is_changed = true;
  object.is_ascii = object.is_ascii && tail.is_ascii();
  object.size = static_cast<std::uint32_t>(size);
}

std::size_t Shared::set_joined(const Shared& head, const Shared& tail) {
  if (this == &head && is_own_text()) {
    append(tail);
    return tail.text().size();
  }
  const std::string_view first = head.text();
  const std::string_view second = tail.text();
  const bool is_ascii = head.is_ascii() && tail.is_ascii();
  const std::size_t size = first.size() + second.size();
  if (this != &tail && can_hold(size)) {
    overwrite(first, second, is_ascii);
  } else {
    Shared joined = with_room_for(size);
    joined.overwrite(first, second, is_ascii);
    *this = std::move(joined);
  }
  return size;
}

}  // namespace sindarin
