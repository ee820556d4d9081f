#include "engine/rules/opening.hpp"

#include <stdexcept>
#include <tuple>

namespace inarow {
namespace {

using Kind = OpeningStep::Kind;
using Step = OpeningRule::Step;

constexpr Step centre{.kind = Kind::Play, .stones = 1, .zone = {Zone::Kind::Centre}};
constexpr Step replies{.kind = Kind::Play, .stonesPerOpponent = 1};

constexpr Step awayFromCentre(int distance) {
    return {.kind = Kind::Play, .stones = 1, .zone = {Zone::Kind::AwayFromCentre, distance}};
}

/// The square of this side round the centre.
constexpr Zone central(int side) {
    return {side == 1 ? Zone::Kind::Centre : Zone::Kind::NearCentre, side / 2};
}

constexpr Step play(Zone zone = {}) {
    return {.kind = Kind::Play, .stones = 1, .zone = zone};
}

constexpr Step place(Seat seat, int stones, Zone zone = {}) {
    return {.kind = Kind::Place, .seat = seat, .stones = stones, .zone = zone};
}

constexpr Step choose(Seat seat, int skips = 0) {
    return {.kind = Kind::Choose, .seat = seat, .skips = skips};
}

constexpr Step maySwap(int skips = 0) {
    return {.kind = Kind::Choose, .skips = skips, .swaps = true};
}

constexpr Step declareUpTo(int most) {
    return {.kind = Kind::Declare, .offers = most};
}

constexpr Step offer(int count, int instead = 0) {
    return {.kind = Kind::Offer, .offers = count, .instead = instead};
}

constexpr Step offerAsDeclared = offer(0);
constexpr Step selectOne{.kind = Kind::Select, .stones = 1};
constexpr Step firstOfThree = place(Seat::First, 1, central(1));
constexpr Step secondOfThree = place(Seat::First, 1, central(3));
constexpr Step thirdOfThree = place(Seat::First, 1, central(5));

std::optional<Message> validateRoomForOffers(const GameSpec& spec) {
    constexpr int leastSide = 9;
    if (spec.restriction == Restriction::Gravity)
        return Message{"this opening starts in the centre, where a falling stone cannot stay"};
    if (std::min(spec.width, spec.height) < leastSide)
        return Message{"this opening needs a board of at least %1×%1", {std::to_string(leastSide)}};
    return std::nullopt;
}

/// `contested` stones may lie in the zone by the end of the step.
std::optional<Message> validateZone(const GameSpec& spec, Zone zone, int contested) {
    if (zone.kind != Zone::Kind::Anywhere && spec.restriction == Restriction::Gravity)
        return Message{"a Pro opening starts in the centre, where a falling stone cannot stay"};
    const int side = 2 * zone.distance - 1;
    const int barred = std::min(spec.width, side) * std::min(spec.height, side);
    if (zone.kind == Zone::Kind::AwayFromCentre && spec.width * spec.height - barred < contested)
        return Message{"this opening needs a larger board, with room outside the central %1×%1",
                       {std::to_string(side)}};
    return std::nullopt;
}

} // namespace

std::span<const OpeningRule> openingRules() {
    using enum Seat;
    static const auto rules = std::to_array<OpeningRule>({
        {"free", Message{"Free"}},
        {"pro", Message{"Pro"}, {centre, replies, awayFromCentre(3)}},
        {"long-pro", Message{"Long Pro"}, {centre, replies, awayFromCentre(4)}},
        {"swap", Message{"Swap"}, {place(First, 3), choose(Second)}},
        {"swap2",
         Message{"Swap2"},
         {place(First, 3), choose(Second, /*skips=*/2), place(Second, 2), choose(First)}},
        {"rif",
         Message{"RIF"},
         {firstOfThree, secondOfThree, thirdOfThree, maySwap(), play(), offer(2), selectOne}},
        {"yamaguchi",
         Message{"Yamaguchi"},
         {firstOfThree, secondOfThree, thirdOfThree, declareUpTo(12), maySwap(), play(),
          offerAsDeclared, selectOne}},
        {"soosyrv-8",
         Message{"Soosyrv-8"},
         {firstOfThree, secondOfThree, thirdOfThree, maySwap(), play(), declareUpTo(8), maySwap(),
          offerAsDeclared, selectOne}},
        {"taraguchi-10",
         Message{"Taraguchi-10"},
         {centre, maySwap(), play(central(3)), maySwap(), play(central(5)), maySwap(),
          play(central(7)), maySwap(/*skips=*/2), offer(10, /*instead=*/2), selectOne,
          play(central(9)), maySwap()}},
    });
    return rules;
}

const OpeningRule& openingRule(Opening opening) {
    if (static_cast<std::size_t>(opening) >= openingRules().size())
        throw std::invalid_argument("there is no such opening");
    return openingRules()[static_cast<std::size_t>(opening)];
}

Position withoutOpening(const Position& position) {
    if (!position.inOpening())
        return position;
    Position free(withoutOpening(position.spec()));
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (position.moveAt(ply).isStone())
            std::ignore = free.play(position.moveAt(ply));
    }
    return free;
}

int proDistance(Opening opening) {
    return openingRule(opening == Opening::LongPro ? opening : Opening::Pro)
        .steps.back()
        .zone.distance;
}

std::vector<Move> OpeningRule::Step::choices() const {
    std::vector<Move> moves;
    if (kind == Kind::Choose && swaps)
        moves = {Move::swap(), Move::keep()};
    else if (kind == Kind::Choose && skips > 0)
        moves = {Move::takeBlack(), Move::takeWhite(), Move::addTwo()};
    else if (kind == Kind::Choose)
        moves = {Move::takeBlack(), Move::takeWhite()};
    for (int count = 1; kind == Kind::Declare && count <= offers; ++count)
        moves.push_back(Move::declare(count));
    return moves;
}

bool OpeningRule::offersFifthMoves() const {
    return std::ranges::count(steps, Kind::Offer, &Step::kind) > 0;
}

int OpeningRule::fixedOffers() const {
    const auto step = std::ranges::find(steps, Kind::Offer, &Step::kind);
    return step == steps.end() ? 0 : step->offers;
}

bool OpeningRule::offersAreOptional() const {
    return std::ranges::any_of(steps, [](const Step& step) { return step.instead > 0; });
}

bool OpeningRule::swapsColours() const {
    return std::ranges::count(steps, Kind::Choose, &Step::kind) > 0;
}

std::optional<Message> OpeningRule::validate(const GameSpec& spec) const {
    if (!steps.empty() && spec.stonesPerTurn != 1)
        return Message{"with two stones a turn the opening must be free: the single first stone "
                       "already balances the game"};
    if (swapsColours() && spec.players != 2)
        return Message{"a swap opening exchanges two colours, so it needs two players"};
    if (auto fault = offersFifthMoves() ? validateRoomForOffers(spec) : std::nullopt)
        return fault;
    int stones = 0;
    int offCentre = 0;
    int blackBeforeChoice = 0;
    for (const Step& step : steps) {
        stones += step.stonesIn(spec);
        offCentre += step.zone.kind == Zone::Kind::Centre ? 0 : step.stonesIn(spec);
        if (auto fault = validateZone(spec, step.zone, offCentre))
            return fault;
        if (step.kind == Kind::Choose || step.kind == Kind::Select)
            blackBeforeChoice = (stones + 1) / 2;
    }
    if (spec.k <= blackBeforeChoice)
        return Message{"this opening needs K of %1 or more, or its stones could make a row",
                       {std::to_string(blackBeforeChoice + 1)}};
    return std::nullopt;
}

} // namespace inarow
