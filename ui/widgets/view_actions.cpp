#include "ui/widgets/view_actions.hpp"

#include "ui/widgets/actions.hpp"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenu>

namespace inarow {
namespace {

class ViewOptions {
    Q_DECLARE_TR_FUNCTIONS(ViewOptions)
};

template <typename Value>
struct Alternative {
    const char* name;
    QString text;
    Value value;
};

template <typename Value>
void addAlternatives(QMenu& menu, Settings& settings, Value Preferences::*member,
                     std::initializer_list<Alternative<std::type_identity_t<Value>>> alternatives) {
    auto* const group = new QActionGroup(&menu);
    for (const Alternative<Value>& each : alternatives) {
        QAction* const action =
            makeAction(group, each.name, each.text,
                       [&settings, member, value = each.value] { settings.set(member, value); });
        action->setCheckable(true);
        action->setChecked((*settings).*member == each.value);
        menu.addAction(group->addAction(action));
    }
}

} // namespace

QAction* makeToggle(QObject* owner, Settings& settings, bool Preferences::*member, const char* name,
                    const QString& text) {
    QAction* const action =
        makeAction(owner, name, text, [&settings, member](bool on) { settings.set(member, on); });
    action->setCheckable(true);
    action->setChecked((*settings).*member);
    return action;
}

QMenu* makeCoachMenu(QWidget* owner, Settings& settings) {
    auto* const menu = new QMenu(ViewOptions::tr("Coach"), owner);
    addAlternatives(*menu, settings, &Preferences::coach,
                    {{"coachLowLevels", ViewOptions::tr("At &levels 1 to 3"), std::nullopt},
                     {"coachAlways", ViewOptions::tr("&Always"), true},
                     {"coachNever", ViewOptions::tr("&Never"), false}});
    return menu;
}

void addViewOptions(QMenu& menu, Settings& settings) {
    addAlternatives(*menu.addMenu(ViewOptions::tr("&Theme")), settings, &Preferences::theme,
                    {{"systemTheme", ViewOptions::tr("As the &system"), Theme::System},
                     {"lightTheme", ViewOptions::tr("&Light"), Theme::Light},
                     {"darkTheme", ViewOptions::tr("&Dark"), Theme::Dark}});
    addAlternatives(*menu.addMenu(ViewOptions::tr("&Board style")), settings,
                    &Preferences::boardStyle,
                    {{"automaticStyle", ViewOptions::tr("To suit the &game"), std::nullopt},
                     {"marks", ViewOptions::tr("&Marks"), BoardStyle::Marks},
                     {"stones", ViewOptions::tr("&Stones"), BoardStyle::Stones}});
    menu.addAction(makeToggle(&menu, settings, &Preferences::coordinates, "coordinates",
                              ViewOptions::tr("&Coordinates")));
    menu.addAction(makeToggle(&menu, settings, &Preferences::moveNumbers, "moveNumbers",
                              ViewOptions::tr("Move &numbers")));
    menu.addAction(makeToggle(&menu, settings, &Preferences::animations, "animations",
                              ViewOptions::tr("&Animations")));
}

} // namespace inarow
