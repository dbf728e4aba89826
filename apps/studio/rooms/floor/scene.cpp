#include "studio/rooms/floor/scene.hpp"

#include <QHash>
#include <QRegularExpression>

#include "base/text/text.hpp"
#include "studio/kit/texts.hpp"

namespace sindarin::studio {
namespace {

using FurniShape = FurniStyle::Shape;

// Each with the words that call for it, in both languages and without accents.
constexpr auto shapes_by_word = std::to_array<std::pair<FurniShape, std::string_view>>({
    {FurniShape::Wall, "wall block fence barrier muro pared bloque valla barrera"},
    {FurniShape::Gate, "gate door puerta porton verja"},
    {FurniShape::Dice, "dice die dado"},
    {FurniShape::Finish, "finish goal flag meta llegada bandera"},
    {FurniShape::Switch, "switch lever button bell interruptor palanca boton pulsador timbre"},
    {FurniShape::Portal, "teleport teleporter portal exit teletransporte"},
    {FurniShape::Seat, "seat chair sofa bench throne asiento silla sillon banco trono"},
    {FurniShape::Ball, "ball puck pelota balon bola"},
    {FurniShape::Lamp, "lamp light lampara luz farol semaforo"},
    {FurniShape::Plant, "plant tree bush planta arbol arbusto seto"},
    {FurniShape::Coin, "coin gold prize moneda oro premio"},
    {FurniShape::Trophy, "trophy cup podium trofeo copa podio"},
    {FurniShape::Arrow, "arrow roller boost booster start flecha rodillo turbo salida"},
    {FurniShape::Ice, "ice snow hielo nieve"},
    {FurniShape::Gem, "gem diamond gema diamante"},
    {FurniShape::Ladder, "ladder stairs escalera"},
    {FurniShape::Snake, "snake serpiente"},
    {FurniShape::Mud, "mud puddle barro lodo charco"},
    {FurniShape::Rock, "rock stone roca piedra"},
    {FurniShape::Table, "table desk counter mesa mostrador"},
    {FurniShape::Board, "board scoreboard sign tablero marcador cartel"},
});
constexpr auto teams_by_word = std::to_array<std::pair<wired::Team, std::string_view>>({
    {wired::Team::Red, "red rojo roja"},
    {wired::Team::Green, "green verde"},
    {wired::Team::Blue, "blue azul"},
    {wired::Team::Yellow, "yellow amarillo amarilla"},
});

template <typename Meaning, std::size_t Count>
std::optional<Meaning> meaning_of(const QString& name,
                                  const std::array<std::pair<Meaning, std::string_view>, Count>& table) {
  static const QRegularExpression between_words("[^a-z]+");
  const QString folded = to_qt(fold_case_and_accents(name.toStdString()));
  for (const QString& word : folded.split(between_words, Qt::SkipEmptyParts)) {
    const std::string spaced = (' ' + word + ' ').toStdString();
    for (const auto& [meaning, words] : table) {
      if (std::string(" ").append(words).append(" ").find(spaced) != std::string::npos) return meaning;
    }
  }
  return std::nullopt;
}

struct TypeInRoom {
  int number = 0;
  int furni = 0;
};

// A type's colour and emblem come from its number in the room, since a hash of its name could make two look alike.
FurniStyle style_of_furni(const FurniPiece& piece, bool is_solid, TypeInRoom type) {
  constexpr int golden_angle = 137;
  constexpr int most_named_of_a_type = 4;
  FurniStyle style{.color = 0xFFD9A55B, .emblem = type.number, .is_solid = is_solid};
  if (piece.type.isEmpty()) {
    style.shape = meaning_of(piece.name, shapes_by_word).value_or(FurniShape::Plain);
  } else {
    style.shape = meaning_of(piece.type, shapes_by_word).value_or(FurniShape::Emblem);
    style.color = QColor::fromHsv((190 + (type.number * golden_angle)) % 360, 115, 212).rgb();
    style.shows_name = type.furni <= most_named_of_a_type || piece.name.size() <= 3;  // Short ones number a board.
  }
  if (const auto team = meaning_of(piece.type + ' ' + piece.name, teams_by_word))
    style.color = QColor::fromHsv(color_of(*team).hue(), 140, 235).rgb();
  return style;
}

}  // namespace

RoomScene scene_of(const wired::Room& room) {
  QHash<QString, TypeInRoom> types;
  const auto type_of = [&types](const wired::Furni& furni) -> TypeInRoom& {
    const QString folded = to_qt(fold_case(furni.type));
    if (!types.contains(folded)) types.insert(folded, {.number = static_cast<int>(types.size() % 360)});
    return types[folded];
  };
  for (const wired::Furni& furni : room.furni) ++type_of(furni).furni;

  RoomScene scene{.floor = room.floor};
  for (const wired::Furni& furni : room.furni) {
    FurniPiece piece{{.key = scene.furni.size(), .name = to_qt(furni.name), .tile = furni.tile}};
    piece.type = to_qt(furni.type);
    piece.style = style_of_furni(piece, furni.is_solid, type_of(furni));
    for (const auto& [variable, value] : furni.values) {
      if (variable == wired::FurniState) piece.state = value;
      if (variable == wired::FurniVisible) piece.is_hidden = value == 0;
    }
    scene.furni.push_back(std::move(piece));
  }
  return scene;
}

QColor color_of(wired::Team team) {
  return std::array<QRgb, 4>{0xD63A3A, 0x2A9147, 0x2F6FD0, 0xE0B010}.at(static_cast<std::size_t>(team));
}

}  // namespace sindarin::studio
