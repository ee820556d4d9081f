#include "ui/desktop/language_choice.hpp"

#include "ui/files/notices.hpp"
#include "ui/widgets/actions.hpp"

#include <QActionGroup>
#include <QMenu>

namespace inarow {

LanguageChoice::LanguageChoice(const Language& current, MainWindow& window, Settings& settings,
                               Autosave& autosave, const SaveQueue& saves)
    : current_(current), window_(window), settings_(settings), autosave_(autosave), saves_(saves) {
    //: Keep the English word beside yours, for a person who has chosen the wrong language.
    auto* const menu = new QMenu(tr("&Language"), &window);
    menu->menuAction()->setObjectName("language");
    // Naming the languages can load a font for each script, so it waits until they are wanted.
    connect(
        menu, &QMenu::aboutToShow, this, [this, menu] { fill(*menu); }, Qt::SingleShotConnection);
    window.plug(MainWindow::Slot::Options, menu->menuAction());
}

void LanguageChoice::fill(QMenu& menu) {
    auto* const group = new QActionGroup(&menu);
    const auto add = [&](const char* name, const QString& text, const QString& code) {
        QAction* const action = makeAction(group, name, text, [this, code] { choose(code); });
        action->setCheckable(true);
        action->setChecked(code.isEmpty() || code == settings_->language);
        menu.addAction(group->addAction(action));
    };
    add("systemLanguage", tr("As the &system"), {});
    for (const Language& language : Language::all())
        add(language.code, language.name, language.code);
}

void LanguageChoice::choose(const QString& code) {
    settings_.set(&Preferences::language, code);
    saving_.cancel();
    if (notice_ != nullptr)
        notice_->hide();
    if (&Language::chosen(code) == &current_)
        return;
    saving_.after(autosave_.flush(), [this] { takeEffect(); });
}

void LanguageChoice::takeEffect() {
    if (reopen && !saves_.lastError() && autosave_.controller().permissions().pause) {
        reopen();
        return;
    }
    if (notice_ == nullptr) {
        notice_ = new Notice;
        notice_->setObjectName("languageNotice");
        window_.addNotice(notice_);
    }
    notice_->display(tr("So that this game is not disturbed, the language will change when you "
                        "next start In a Row."),
                     false);
}

} // namespace inarow
