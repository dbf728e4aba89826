// The types that scripts declare.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "language/types/registers.hpp"

namespace sindarin {

// A value as a script writes it out. Unlike an object, it belongs to no run and no thread.
struct WrittenValue {
  Value plain;                      // A Decimal is its millionths.
  std::vector<WrittenValue> parts;  // The items of a list, or the keys and values of a map in turn.
};

struct RecordField {
  std::string name;
  Type type;
  std::optional<WrittenValue> first;
  // Its first value takes code of the script to work out, so only the script can give it one.
  bool is_computed = false;

  // These two are filled in by record_type.
  std::string folded_name;
  std::int32_t word = 0;
};

struct RecordDefinition {
  std::vector<RecordField> fields;
  RegisterCounts size;    // Its objects come first.
  std::size_t parts = 1;  // How many values its first value holds in all.
  bool has_computed_fields = false;

  // In any case. Null if there is none.
  [[nodiscard]] const RecordField* field(std::string_view name) const;
};

// Declarations that are alike give one type, so a record can be passed between scripts. Any thread may call it. Throws
// a Failure past a limit.
Type record_type(std::string_view name, std::vector<RecordField> fields);

inline Registers field_of(RecordObject& record, const RecordField& field) {
  return value_in(record.words() + field.word);
}

inline bool has_computed_fields(Type type) {
  return is_record(type) && type->record->has_computed_fields;
}

// What it costs, for a Stint, to make the first value of a type.
inline std::size_t bytes_of_first_value(Type type) {
  return 64 * (is_record(type) ? type->record->parts : 1);
}

// A field that is computed has only the first value of its type.
Shared first_record(Type type);
// One level deep.
Shared copy_of_record(RecordObject& record);
void copy_fields(RecordObject& from, RecordObject& to);

}  // namespace sindarin
