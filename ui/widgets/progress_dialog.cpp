#include "ui/widgets/progress_dialog.hpp"

#include "app/model/characters.hpp"
#include "app/model/phrases.hpp"
#include "app/model/presets.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/ladder.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/profile_switcher.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QScrollArea>

namespace inarow {
namespace {

QString scoreInWords(const Score& score) {
    return ProgressDialog::tr("Won %1, drawn %2, lost %3")
        .arg(score.wins)
        .arg(score.draws)
        .arg(score.losses);
}

} // namespace

ProgressDialog::ProgressDialog(Progress& progress, const GameSpec& spec, QWidget* parent)
    : QDialog(parent), progress_(progress), spec_(spec.players == 2 ? spec : GameSpec()),
      games_(new QComboBox), rating_(new LineLabel), record_(makeParagraph()),
      ladder_(new Ladder(progress)), suggestion_(makeParagraph()), scores_(makeParagraph()) {
    setWindowTitle(tr("Progress"));
    setAttribute(Qt::WA_DeleteOnClose);
    games_->setObjectName("ratedGame");
    games_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    games_->setMaxVisibleItems(20);
    nameChoice(*games_, tr("Game"));
    rating_->setObjectName("rating");
    rating_->setEmphasis(1.5, QFont::DemiBold);
    record_->setProperty("quiet", true);
    suggestion_->setProperty("quiet", true);
    scores_->setObjectName("scores");
    scores_->setAlignment(Qt::AlignTop);

    auto* const top = new QHBoxLayout;
    top->addWidget(new ProfileSwitcher(progress));
    top->addWidget(games_, 1);
    auto* const card = new QFrame;
    card->setProperty("card", true);
    auto* const inCard = new QVBoxLayout(card);
    for (QWidget* const part :
         std::initializer_list<QWidget*>{rating_, record_, ladder_, suggestion_})
        inCard->addWidget(part);
    auto* const heading = new LineLabel;
    heading->setText(tr("Against each other, in all games"));
    heading->setEmphasis(1, QFont::DemiBold);
    auto* const scroller = new QScrollArea;
    scroller->setWidget(scores_);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setAccessibleName(heading->text());
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* const column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(top);
    column->addWidget(card);
    column->addWidget(heading);
    column->addWidget(scroller, 1);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&progress, &Progress::changed, this, &ProgressDialog::listGames);
    connect(games_, &QComboBox::currentIndexChanged, this, [this](int index) {
        spec_ = specs_.at(index);
        showStanding();
    });
    connect(ladder_, &Ladder::chosen, this, [this](int level) {
        accept();
        emit gameWanted(spec_, level);
    });
    listGames();
    resize(withFont({620, 420}));
}

// The games that were played come first.
void ProgressDialog::listGames() {
    const QSignalBlocker quiet(games_);
    games_->clear();
    specs_.clear();
    const auto list = [this](const GameSpec& spec) {
        if (spec.players == 2 && !specs_.contains(spec)) {
            specs_.append(spec);
            games_->addItem(Phrases::summary(spec));
        }
    };
    for (const Standing& standing : progress_.current().standings)
        list(standing.spec);
    for (const Preset& preset : Preset::all())
        list(preset.spec);
    list(spec_);
    games_->setCurrentIndex(static_cast<int>(specs_.indexOf(spec_)));
    showStanding();
}

void ProgressDialog::showStanding() {
    const Profile& profile = progress_.current();
    const Standing standing = profile.standing(spec_);
    if (standing.score.games() == 0) {
        rating_->setText(tr("Not yet rated"));
        record_->setText(tr("Finish a game with no undo and no hints to get a rating."));
    } else {
        rating_->setText((standing.rating.provisional() ? tr("Rated about %1") : tr("Rated %1"))
                             .arg(standing.rating.rounded()));
        record_->setText(scoreInWords(standing.score));
    }
    ladder_->setGame(spec_);
    suggestion_->setText(tr("Pick an opponent to play. %1 should give you an even game.")
                             .arg(Character::at(profile.suggestedLevel(spec_)).name));
    scores_->setText(scores());
    // Labels take no focus, so their words go with the controls beside them.
    games_->setAccessibleDescription(
        QStringList{tr("Game"), rating_->text(), record_->text()}.join(u'\n'));
    findChild<QScrollArea*>()->setAccessibleDescription(scores_->text());
}

QString ProgressDialog::scores() const {
    const Profile& own = progress_.current();
    QStringList lines;
    for (const Profile& other : progress_.family().profiles) {
        if (&other != &own)
            //: Another profile's name, and "Won 3, drawn 0, lost 1".
            lines << tr("Against %1: %2")
                         .arg(Phrases::name(other.name), scoreInWords(own.scores[other.name]));
    }
    return lines.isEmpty() ? tr("Give each member of the family a profile, with the button at the "
                                "top, and their games against each other are counted here.")
                           : lines.join(u'\n');
}

} // namespace inarow
