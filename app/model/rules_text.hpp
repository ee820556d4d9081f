#pragma once

#include "app/model/settings.hpp"

#include <QCoreApplication>

namespace inarow {

/// Explains one game, whatever mix of parts it is made of.
class RulesText {
    Q_DECLARE_TR_FUNCTIONS(RulesText)

public:
    struct Section {
        QString heading;
        QString text;
    };

    static QList<Section> of(const GameSpec& spec, const TimeControl& clock, BoardStyle style,
                             Colour starter = Colour::Black);
    static Section opening(const OpeningRule& rule, const GameSpec& spec, BoardStyle style);

private:
    static QString turns(const GameSpec& spec, const QString& first);
    static QString winning(const GameSpec& spec);
    static QString fouls(const QString& first, const QString& second);
    static QString tournamentSteps(const OpeningRule& rule, BoardStyle style);
    static QString clocks(const TimeControl& clock);
};

} // namespace inarow
