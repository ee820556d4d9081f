#include "ui/learn/home_page.hpp"

#include "app/model/characters.hpp"
#include "app/model/phrases.hpp"
#include "app/model/status_text.hpp"
#include "app/practice/next_up.hpp"
#include "app/practice/puzzle_text.hpp"
#include "app/text/in_words.hpp"
#include "ui/learn/card.hpp"
#include "ui/learn/close_up.hpp"
#include "ui/learn/game_tile.hpp"
#include "ui/learn/parts.hpp"
#include "ui/widgets/face.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/game_starter.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace inarow {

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
    //: Opens the New game dialog.
    QPushButton* const other = makeTab("otherGame", tr("Your own rules…"), "new");
    other->setCheckable(false);
    connect(other, &QPushButton::clicked, starter.newGame, &QAction::trigger);
    QPushButton* const ladder = makeTab("ladder", tr("Opponents and ratings…"), "computer");
    ladder->setCheckable(false);
    connect(ladder, &QPushButton::clicked, this, [this] { emit ladderWanted(ladderGame()); });
    auto* const top = new QHBoxLayout;
    top->addWidget(makeHeading(tr("Start a game")), 1);
    top->addWidget(ladder);
    top->addWidget(other);
    column().addLayout(top);

    QWidgetList cards;
    int leastWidth = 0;
    for (const Preset& preset : Preset::all()) {
        auto* const tile = new GameTile(preset, settings_);
        connect(tile, &GameTile::friendWanted, this,
                [&starter, spec = preset.spec] { starter.playFriend(spec); });
        connect(tile, &GameTile::computerWanted, this, [this, &starter, spec = preset.spec] {
            starter.playCharacter(spec, progress_.current().suggestedLevel(spec));
        });
        leastWidth = std::max(leastWidth, tile->leastWidth());
        tiles_ << tile;
        cards << tile;
    }
    addGrid(cards, leastWidth, {4, 3, 2});
}

void HomePage::resizeEvent(QResizeEvent* event) {
    CardPage::resizeEvent(event);
    for (GameTile* const tile : std::as_const(tiles_))
        tile->suit(cardWidth());
    for (Card* const card : {game_, puzzle_, lesson_, opponent_})
        card->setMaximumHeight(std::max(cardWidth(), card->sizeHint().height()));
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
                        .picture = [level](QPainter& painter, const QRectF& box) {
                            QRectF square({},
                                          QSizeF(0.82, 0.82) * std::min(box.width(), box.height()));
                            square.moveCenter(box.center());
                            faceIcon(level).paint(&painter, square.toRect());
                        }});
}

} // namespace inarow
