#include "ui/widgets/profile_switcher.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

namespace inarow {

ProfileSwitcher::ProfileSwitcher(Progress& progress, QWidget* parent)
    : QPushButton(inarow::icon("person"), {}, parent), progress_(progress) {
    setObjectName("profile");
    setAutoDefault(false);
    setIconSize(withFont({20, 20}));
    setToolTip(tr("Who is playing"));
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ProfileSwitcher::fillMenu);
    connect(&progress, &Progress::changed, this, &ProfileSwitcher::refresh);
    refresh();
}

void ProfileSwitcher::refresh() {
    const QString name = Phrases::name(progress_.current().name);
    setText(fontMetrics().elidedText(name, Qt::ElideRight, withFont(160)).replace('&', "&&"));
    setAccessibleName(tr("Profile: %1").arg(name));
}

void ProfileSwitcher::fillMenu() {
    menu()->clear();
    for (const Profile& profile : progress_.family().profiles) {
        QAction* const action =
            makeAction(menu(), "switchProfile", Phrases::name(profile.name).replace('&', "&&"),
                       [this, name = profile.name] { progress_.switchTo(name); });
        action->setCheckable(true);
        action->setChecked(&profile == &progress_.current());
        menu()->addAction(action);
    }
    menu()->addSeparator();
    // Someone who added themselves would leave the first profile behind, with all its results.
    const bool unnamed = progress_.current().name == Family::firstName;
    menu()->addActions(
        {makeAction(menu(), "renameProfile",
                    unnamed ? tr("&Enter your name…") : tr("&Rename this profile…"),
                    [this] { askForName(progress_.current().name); }),
         makeAction(menu(), "addProfile", tr("&Add a profile…"), [this] { askForName({}); })});
    if (progress_.family().profiles.size() > 1)
        menu()->addAction(makeAction(menu(), "removeProfile", tr("Re&move this profile…"),
                                     [this] { askToRemove(); }));
}

void ProfileSwitcher::askForName(const QString& profile) {
    auto* const dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(profile.isEmpty() ? tr("Add a profile") : tr("Rename the profile"));
    auto* const name = new QLineEdit(Phrases::name(profile));
    name->setObjectName("profileName");
    name->setMaxLength(Profile::longestName);
    name->selectAll();
    auto* const label = new QLabel(tr("&Name"));
    label->setBuddy(name);
    QLabel* const error = makeParagraph();
    error->setObjectName("error");
    error->setProperty("danger", true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* const column = new QVBoxLayout(dialog);
    for (QWidget* const widget : std::initializer_list<QWidget*>{label, name, error, buttons})
        column->addWidget(widget);

    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, dialog, [this, dialog, name, error, profile] {
        setAndAnnounce(*error, progress_.whyNotNamed(name->text(), profile));
        if (!error->text().isEmpty())
            return;
        if (profile.isEmpty())
            progress_.addProfile(name->text());
        else if (name->text() != Phrases::name(profile))
            progress_.renameProfile(profile, name->text());
        dialog->accept();
    });
    dialog->resize(withFont(380), dialog->sizeHint().height());
    dialog->open();
}

void ProfileSwitcher::askToRemove() {
    const QString name = progress_.current().name;
    auto* const box = new QMessageBox(
        QMessageBox::Warning, tr("Remove the profile"),
        tr("Remove %1? The ratings, puzzles and lessons of this profile will be lost. Its games "
           "stay in the library.")
            .arg(Phrases::name(name)),
        QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton* const remove = box->addButton(tr("Remove"), QMessageBox::DestructiveRole);
    remove->setObjectName("remove");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(remove, &QPushButton::clicked, this, [this, name] { progress_.removeProfile(name); });
    box->open();
}

} // namespace inarow
