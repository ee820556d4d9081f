#include "ui/learn/home_page.hpp"

#include "app/model/characters.hpp"
#include "app/model/status_text.hpp"
#include "app/practice/next_up.hpp"
#include "app/practice/puzzle_text.hpp"
#include "app/text/in_words.hpp"
#include "ui/board/board_picture.hpp"
#include "ui/learn/card.hpp"
#include "ui/learn/close_up.hpp"
#include "ui/learn/game_tile.hpp"
#include "ui/widgets/face.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/game_starter.hpp"
#include "ui/widgets/icons.hpp"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace inarow {
namespace {

/// The icon in the middle, taking this share of the room.
Card::Picture pictureOf(const QIcon& shown, qreal share) {
    return [shown, share](QPainter& painter, const QRectF& box) {
        QRectF square({}, QSizeF(share, share) * std::min(box.width(), box.height()));
        square.moveCenter(box.center());
        shown.paint(&painter, square.toRect());
    };
}

} // namespace

HomePage::HomePage(const GameModel& model, GameStarter& starter, const Progress& progress,
                   const Settings& settings)
    : model_(model), progress_(progress), settings_(settings),
      game_(new Card(Card::Shape::Tall, "continue")),
      puzzle_(new Card(Card::Shape::Tall, "todaysPuzzle")),
      lesson_(new Card(Card::Shape::Tall, "nextLesson")),
      opponent_(new Card(Card::Shape::Tall, "nextOpponent")) {
    connect(game_, &Card::clicked, this, &HomePage::gameWanted);
    connect(puzzle_, &Card::clicked, this, &HomePage::puzzleWanted);
    connect(lesson_, &Card::clicked, this, &HomePage::lessonWanted);
    connect(opponent_, &Card::clicked, this, [this, &starter] {
        starter.playCharacter(ladderGame(), progress_.current().suggestedLevel(ladderGame()));
    });
    addGrid({game_, puzzle_, lesson_, opponent_}, withFont(170), {4, 2}, 100);
    addGames(starter);
    column().addStretch(1);
    setFocusProxy(game_);

    connect(&model, &GameModel::positionChanged, this, &HomePage::describeGame);
    connect(&progress, &Progress::changed, this, &HomePage::refresh);
    refresh();
}

void HomePage::addGames(GameStarter& starter) {
    for (const Preset& preset : Preset::all())
        addPreset(preset, starter);

    tiles_ << new GameTile(pictureOf(icon("new"), 0.6), tr("Your own rules"),
                           tr("Any board, any row, and up to eight players."));
    connect(tiles_.last()->addButton("otherGame", tr("Choose…"), tr("Your own rules")),
            &QPushButton::clicked, starter.newGame, &QAction::trigger);
    tiles_ << new GameTile(pictureOf(faceIcon(topLevel), 1), tr("Opponents"),
                           tr("Who you have beaten, and your ratings."));
    //: Opens the ladder of opponents. Keep it short.
    connect(tiles_.last()->addButton("ladder", tr("Meet them…"), tr("Opponents")),
            &QPushButton::clicked, this, [this, &starter] { starter.openLadder(ladderGame()); });

    int leastWidth = 0;
    for (const GameTile* const tile : std::as_const(tiles_))
        leastWidth = std::max(leastWidth, tile->leastWidth());
    addHeading(tr("Start a game"));
    addGrid({tiles_.cbegin(), tiles_.cend()}, leastWidth, {5, 4, 3, 2});
}

void HomePage::addPreset(const Preset& preset, GameStarter& starter) {
    const auto sketch = [this, spec = preset.spec, stones = preset.picture()](QPainter& painter,
                                                                              const QRectF& box) {
        paintBoardPicture(painter, box, stones, BoardLook::of(spec, *settings_), {.vectors = true});
    };
    auto* const tile = new GameTile(sketch, preset.title, preset.rule);
    //: A button that starts a game against people at this screen. Keep it short.
    const QString friends = preset.spec.players == 2 ? tr("Friend") : tr("Friends");
    //: %1 is the name of a game.
    connect(tile->addButton("withFriend", friends, tr("%1, against a friend").arg(preset.title)),
            &QPushButton::clicked, this,
            [&starter, spec = preset.spec] { starter.playFriend(spec); });
    //: A button that starts a game against the computer. Keep it short.
    connect(tile->addButton("withComputer", tr("Computer"),
                            //: %1 is the name of a game.
                            tr("%1, against the computer").arg(preset.title)),
            &QPushButton::clicked, this, [this, &starter, spec = preset.spec] {
                starter.playCharacter(spec, progress_.current().suggestedLevel(spec));
            });
    tiles_ << tile;
}

void HomePage::resizeEvent(QResizeEvent* event) {
    CardPage::resizeEvent(event);
    for (GameTile* const tile : std::as_const(tiles_))
        tile->suit(cardWidth());
    for (Card* const card : {game_, puzzle_, lesson_, opponent_})
        card->setMaximumHeight(std::max(cardWidth() * 5 / 4, card->sizeHint().height()));
}

void HomePage::refresh() {
    describeGame();
    describePuzzle();
    describeLesson();
    describeOpponent();
}

void HomePage::describeGame() {
    const Record& record = model_.record();
    const Position& live = model_.live();
    game_->display({.caption = live.outcome().over() ? tr("Last game") : tr("Continue"),
                    .title = PuzzleText::game(record.spec),
                    .detail = StatusText(record, live, settings_->styleFor(record.spec)).headline(),
                    .picture = closeUpOf(live, settings_)});
}

void HomePage::describePuzzle() {
    const QDate today = progress_.today();
    const Profile& profile = progress_.current();
    const puzzles::Puzzle& puzzle = dailyPuzzleOf(today);
    const int streak = profile.streak(today);
    puzzle_->display({.caption = tr("Today's puzzle"),
                      .title = PuzzleText::task(puzzle),
                      //: The days in a row on which the daily puzzle was solved.
                      .detail = streak > 0 ? tr("%n-day streak", nullptr, streak)
                                           : PuzzleText::game(puzzle.spec),
                      .picture = closeUpOf(puzzle.position(), settings_),
                      .done = profile.dailyPuzzles.contains(today)});
}

void HomePage::describeLesson() {
    const std::span<const puzzles::Lesson> course = puzzles::lessons();
    const puzzles::Lesson* const next = nextLesson(progress_.current());
    const puzzles::Lesson& shown = next != nullptr ? *next : course.back();
    lesson_->display(
        {.caption = next != nullptr ? tr("Next lesson") : tr("Lessons"),
         .title = next != nullptr ? inWords(next->title) : tr("All done"),
         //: Of the lessons.
         .detail = tr("%1 of %2 done").arg(lessonsDone(progress_.current())).arg(course.size()),
         .picture = closeUpOf(shown.steps.front().puzzle.position(), settings_),
         .done = next == nullptr});
}

GameSpec HomePage::ladderGame() const {
    const QList<Standing>& played = progress_.current().standings;
    if (const GameSpec& open = model_.record().spec; open.players == 2)
        return open;
    return played.isEmpty() ? GameSpec() : played.first().spec;
}

void HomePage::describeOpponent() {
    const GameSpec spec = ladderGame();
    const int level = progress_.current().suggestedLevel(spec);
    opponent_->display({.caption = tr("Next opponent"),
                        .title = Character::at(level).name,
                        //: %2 is a game, as in "Level 3 · Gomoku".
                        .detail = tr("Level %1 · %2").arg(level).arg(PuzzleText::game(spec)),
                        .picture = pictureOf(faceIcon(level), 0.82)});
}

} // namespace inarow
