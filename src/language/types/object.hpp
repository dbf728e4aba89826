// The values that live on the heap. The bytecode knows their types, so reading one needs no check.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "base/long_work.hpp"
#include "base/values/chord.hpp"
#include "base/values/image.hpp"
#include "base/values/window.hpp"
#include "language/types/type.hpp"

namespace sindarin {

struct Object {
  enum class Kind : std::uint8_t { Text, Chord, Image, Font, Window, List, Map, Record };

  std::uint32_t references = 1;
  Kind kind = Kind::Text;
  bool is_changed = true;  // Since whoever stores it last cleared this.
};
void destroy(Object* object) noexcept;

class CharacterIndex;

// Its bytes follow it in the same allocation, and after those of a long one is room for a pointer to its index.
struct TextObject : Object {
  bool is_ascii = true;  // Then a character's position is its byte's. It may be false for an ASCII text.
  bool has_index = false;
  std::uint32_t size = 0;
  std::uint32_t capacity = 0;

  char* bytes() { return reinterpret_cast<char*>(this + 1); }
};

struct ChordObject : Object {
  Chord chord;
};

struct ImageObject : Object {
  SharedImage image;
};

struct Font;
using SharedFont = std::shared_ptr<const Font>;

struct FontObject : Object {
  SharedFont font;
};

struct WindowObject : Object {
  WindowValue window;
};

class Shared;
class MapObject;

struct ListObject : Object {
  Layout layout;           // Of an item: a copy, which spares the machine a look at the type.
  std::uint32_t size = 0;  // In items.
  std::uint32_t capacity = 0;
  std::uint32_t removed = 0;  // Items' worth of the allocation that lies before them, which makes a queue cheap.
  void* items = nullptr;
  Type item = Type::Unknown;

  // One of these, by the type of the items.
  [[nodiscard]] std::int64_t* numbers() const { return static_cast<std::int64_t*>(items); }
  [[nodiscard]] Shared* objects() const { return static_cast<Shared*>(items); }

  // Throws a Failure at the limit.
  void reserve(std::size_t count);
  void make_room() {
    if (size == capacity) grow();
    is_changed = true;
  }
  void push(Shared object);
  // Both give the number of items that they had to move.
  std::size_t remove(std::size_t index);
  std::size_t move_last_to(std::size_t index);
  // With a list of the same type.
  void swap_items(ListObject& other);

 private:
  void grow();
};

// Its fields follow it in the same allocation, a word for each number or object.
struct RecordObject : Object {
  Type type;

  std::int64_t* words() { return reinterpret_cast<std::int64_t*>(this + 1); }
};

// A counted reference. Unlike std::shared_ptr it is one word wide and takes no lock: a run has one thread.
class Shared {
 public:
  Shared() = default;
  Shared(const Shared& other) noexcept : object_(other.object_) {
    if (object_ != nullptr) ++object_->references;
  }
  Shared(Shared&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Shared() {
    if (object_ != nullptr && --object_->references == 0) destroy(object_);
  }

  // Texts throw a Failure at the limit.
  static Shared make_text(std::string_view text);
  static Shared make_chord(Chord chord);
  static Shared make_image(SharedImage image);
  static Shared make_font(SharedFont font);
  static Shared make_window(WindowValue window);
  static Shared make_list(Type item);
  static Shared make_map(Type type);
  // Its objects are null and its numbers unset, so each field must be given a value before a script sees it.
  static Shared make_blank_record(Type type);

  [[nodiscard]] std::string_view text() const { return {text_object().bytes(), text_object().size}; }
  [[nodiscard]] bool is_ascii() const { return text_object().is_ascii; }
  // Null for a short text, in which counting is as quick.
  [[nodiscard]] CharacterIndex* character_index() const;
  [[nodiscard]] const Chord& chord() const { return static_cast<ChordObject*>(object_)->chord; }
  [[nodiscard]] const SharedImage& image() const { return static_cast<ImageObject*>(object_)->image; }
  [[nodiscard]] const SharedFont& font() const { return static_cast<FontObject*>(object_)->font; }
  [[nodiscard]] const WindowValue& window() const { return static_cast<WindowObject*>(object_)->window; }
  [[nodiscard]] ListObject& list() const { return *static_cast<ListObject*>(object_); }
  [[nodiscard]] MapObject& map() const;
  [[nodiscard]] RecordObject& record() const { return *static_cast<RecordObject*>(object_); }
  [[nodiscard]] Object* object() const { return object_; }
  [[nodiscard]] bool is_same_object(const Shared& other) const { return object_ == other.object_; }

  // These reuse the allocation when nothing else refers to it. What they are given may be this text itself. A stop
  // leaves the text as it was.
  void set_text(std::string_view text);
  void set_text(std::int64_t number);
  // Gives the number of bytes copied.
  std::size_t set_joined(const Shared& head, const Shared& tail);

 private:
  explicit Shared(Object* object) : object_(object) {}
  static Shared with_room_for(std::size_t bytes);
  [[nodiscard]] TextObject& text_object() const { return *static_cast<TextObject*>(object_); }
  [[nodiscard]] bool is_own_text() const {
    return object_ != nullptr && object_->references == 1 && object_->kind == Object::Kind::Text;
  }
  // A far larger allocation is not worth keeping, and a long text is not overwritten since a stop may come half way.
  [[nodiscard]] bool can_hold(std::size_t bytes) const {
    return is_own_text() && bytes <= text_object().capacity && text_object().capacity <= (2 * bytes) + 32 &&
           bytes < stretch_bytes && !text_object().has_index;
  }
  void overwrite(std::string_view head, std::string_view tail, bool is_ascii) const;
  void append(const Shared& tail);

  Object* object_ = nullptr;
};

inline void ListObject::push(Shared object) {
  make_room();
  new (objects() + size++) Shared(std::move(object));
}

// Records and maps keep numbers and objects side by side.
inline Shared* as_object(std::int64_t* word) {
  return reinterpret_cast<Shared*>(word);
}

// For each object that a list, a map or a record lets go of. Now and then, this lets go of the keys if the run has been
// stopped.
void note_freed();
// It throws at the memory limit, and counts what it has taken.
void* reallocate(void* memory, std::size_t old_bytes, std::size_t bytes);

// Counted against the run's memory for as long as it lasts.
SharedImage share_image(Image image);

// Throws a Failure if a String cannot be that long.
void require_text_size(std::size_t bytes);
// To what is to become a String.
inline void add_to_text(std::string& text, std::string_view tail) {
  require_text_size(text.size() + tail.size());
  append_long(text, tail);
}
// Throws a Failure if the text is too long to name anything.
std::string_view checked_name(std::string_view text);
[[noreturn, gnu::cold]] void fail_index(std::int64_t index, const ListObject& list);

}  // namespace sindarin
