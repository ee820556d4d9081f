#include "ui/learn/puzzle_page.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "app/practice/puzzle_text.hpp"
#include "engine/puzzles/collection.hpp"
#include "ui/learn/parts.hpp"
#include "ui/learn/puzzle_scores.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include <algorithm>
#include <set>

namespace inarow {

using Source = PuzzleTrainer::Source;

PuzzlePage::PuzzlePage(Source source, Progress& progress, const Settings& settings,
                       review::Effort effort)
    : progress_(progress), settings_(settings), trainer_(progress, std::move(effort)),
      source_(source),
      next_(makeAction(this, "nextPuzzle", tr("Next puzzle"),
                       [this] {
                           begin(source_ == Source::Daily ? Source::Rated : source_);
                           setFocus();
                       },
                       {tr("F8")})),
      scores_(new PuzzleScores), game_(makeText(1.2, QFont::DemiBold)), rule_(makeQuietText()),
      remark_(makeText(1)), games_(new QComboBox), themes_(new QComboBox),
      skip_(makeSoftButton("skipPuzzle", tr("Skip this puzzle"))) {
    addAction(next_);
    makeSources();
    addPanel().addWidget(scores_);
    makeAbout();
    connect(&progress, &Progress::changed, this, &PuzzlePage::refresh);
    connect(&trainer_, &PuzzleTrainer::changed, this, &PuzzlePage::refresh);
    begin(source);
}

void PuzzlePage::makeSources() {
    QBoxLayout& panel = addPanel();
    panel.setContentsMargins(4, 4, 4, 4);
    panel.setSpacing(0);
    sources_ = {makeTab("dailyPuzzles", tr("Today's puzzle"), "calendar"),
                makeTab("ratedPuzzles", tr("Rated puzzles"), "puzzle"),
                makeTab("myMistakes", {}, "review")};
    for (const Source source : {Source::Daily, Source::Rated, Source::Mistakes}) {
        QPushButton* const tab = sources_.at(static_cast<std::size_t>(source));
        panel.addWidget(tab);
        connect(tab, &QPushButton::clicked, this, [this, source] {
            if (source != source_)
                begin(source);
            refresh();
            setFocus();
        });
    }
}

void PuzzlePage::makeAbout() {
    QBoxLayout& panel = addPanel();
    remark_->setObjectName("puzzleRemark");
    filters_ = makeFilters();
    connect(skip_, &QPushButton::clicked, next_, &QAction::trigger);
    for (QWidget* const part : QWidgetList{game_, rule_, remark_, filters_, skip_})
        panel.addWidget(part);
}

QWidget* PuzzlePage::makeFilters() {
    games_->setObjectName("puzzleGame");
    themes_->setObjectName("puzzleTheme");
    nameChoice(*games_, tr("Game"));
    //: The tactic that a puzzle is about.
    nameChoice(*themes_, tr("Theme"));
    for (const puzzles::Puzzle& puzzle : puzzles::collection()) {
        if (std::ranges::count(specs_, puzzle.spec) == 0)
            specs_.push_back(puzzle.spec);
    }
    std::ranges::sort(specs_, {}, PuzzleText::game);
    games_->addItem(tr("Any game"));
    for (const GameSpec& spec : specs_)
        games_->addItem(PuzzleText::game(spec));
    listThemes();
    connect(games_, &QComboBox::activated, this, &PuzzlePage::listThemes);

    auto* const filters = new QWidget;
    auto* const layout = new QVBoxLayout(filters);
    layout->setContentsMargins(0, 4, 0, 4);
    for (QComboBox* const box : {games_, themes_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(8);
        box->setFocusPolicy(Qt::TabFocus); // After a click, a typed move is still for the board.
        layout->addWidget(box);
        connect(box, &QComboBox::activated, this, [this] { begin(Source::Rated); });
    }
    return filters;
}

// Only those that the chosen game has, so that no choice comes up empty.
void PuzzlePage::listThemes() {
    const PuzzleFilter game{.spec = filter().spec};
    std::set<puzzles::Theme> found;
    for (const puzzles::Puzzle& puzzle : puzzles::collection()) {
        if (game.admits(puzzle))
            found.insert(puzzle.theme);
    }
    const QVariant chosen = themes_->currentData();
    themes_->clear();
    themes_->addItem(tr("Any theme"));
    for (const puzzles::Theme theme : found)
        themes_->addItem(PuzzleText::theme(theme), static_cast<int>(theme));
    themes_->setCurrentIndex(std::max(0, themes_->findData(chosen)));
}

PuzzleFilter PuzzlePage::filter() const {
    PuzzleFilter chosen;
    if (games_->currentIndex() > 0)
        chosen.spec = specs_.at(games_->currentIndex() - 1);
    if (themes_->currentIndex() > 0)
        chosen.theme = static_cast<puzzles::Theme>(themes_->currentData().toInt());
    return chosen;
}

void PuzzlePage::begin(Source source) {
    source_ = source;
    std::unique_ptr<Puzzle> puzzle = trainer_.next(source, filter());
    game_->parentWidget()->setVisible(puzzle != nullptr);
    next_->setEnabled(puzzle != nullptr);
    if (puzzle) {
        const GameSpec& spec = puzzle->position().spec();
        game_->setText(PuzzleText::game(spec));
        rule_->setText(PuzzleText::rule(spec));
        const QString task = trainer_.task() != nullptr ? PuzzleText::task(*trainer_.task())
                                                        : PuzzleText::task(puzzle->goal());
        showPuzzle(puzzle.release(), {task, next_}, settings_);
    } else {
        showArea(makeEmptyNote());
    }
    refresh();
}

QWidget* PuzzlePage::makeEmptyNote() {
    QDate soonest;
    for (const Mistake& each : progress_.current().mistakes) {
        const Repetition& repetition = each.repetition;
        if (!repetition.learnt() && !repetition.isDue(progress_.today()) &&
            (!soonest.isValid() || repetition.due < soonest))
            soonest = repetition.due;
    }
    auto* const picture = new QLabel;
    picture->setPixmap(icon("review").pixmap({64, 64}, devicePixelRatio(), QIcon::Disabled));
    QLabel* const headline = makeText(1.5, QFont::DemiBold);
    headline->setText(soonest.isValid() ? tr("That is all for today")
                                        : tr("No mistakes to practise"));
    QLabel* const detail = makeQuietText();
    detail->setObjectName("noMistakes");
    detail->setText(
        soonest.isValid()
            //: %1 is a date.
            ? tr("The next mistake comes back on %1.")
                  .arg(Phrases::date(soonest.toString(Qt::ISODate)))
            : tr("After a game, press Review. Your mistakes then become puzzles here."));
    auto* const onwards = new QPushButton(tr("Solve rated puzzles"));
    onwards->setObjectName("solveRated");
    onwards->setAccessibleDescription(detail->text());
    onwards->setProperty("primary", true);
    onwards->setAutoDefault(true);
    connect(onwards, &QPushButton::clicked, this, [this] { begin(Source::Rated); });

    auto* const note = new QWidget;
    note->setFocusProxy(onwards);
    auto* const layout = new QVBoxLayout(note);
    layout->setSpacing(10);
    layout->addStretch(2);
    for (QLabel* const label : {picture, headline, detail}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addWidget(onwards, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    return note;
}

void PuzzlePage::refresh() {
    const Profile& profile = progress_.current();
    const qsizetype due = profile.dueMistakes(progress_.today()).size();
    //: %1 is how many are due today.
    sources_.back()->setText(due > 0 ? tr("My mistakes (%1)").arg(due) : tr("My mistakes"));
    for (const QPushButton* const chosen = sources_.at(static_cast<std::size_t>(source_));
         QPushButton* const tab : sources_)
        tab->setChecked(tab == chosen);
    scores_->display(profile, progress_.today(), trainer_.gain());
    remark_->setText(remark());
    remark_->setVisible(!remark_->text().isEmpty());
    filters_->setVisible(source_ == Source::Rated);
    skip_->setVisible(source_ != Source::Daily && !trainer_.solved());
}

// The theme would give the answer away, so it waits for the solution.
QString PuzzlePage::remark() const {
    if (const std::optional<Mistake>& mistake = trainer_.mistake())
        return tr("In your game you played %1 here.").arg(AnalysisText::move(mistake->played));
    const puzzles::Puzzle* const task = trainer_.task();
    if (task == nullptr || !trainer_.solved())
        return {};
    //: %1 is a tactic, such as "Four-three", and %2 a rating, such as 750.
    return tr("%1. This puzzle is rated %2.")
        .arg(PuzzleText::theme(task->theme), QString::number(levelRating(task->level).rounded()));
}

} // namespace inarow
