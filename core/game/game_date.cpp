#include "game/game_date.h"

#include "notation/ascii.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace adoube {
namespace {

/// Each month's names in English, German, French, Spanish, Italian, Portuguese and Dutch.
constexpr auto monthNames = std::to_array<std::string_view>({
    "january januar jänner janvier enero gennaio janeiro januari",
    "february februar février fevrier febrero febbraio fevereiro februari",
    "march märz maerz mars marzo março maart",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august août aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre decembre diciembre dicembre dezembro",
});

/// The number of the month whose name begins with `word`. It is 0 if the word has fewer than three letters,
/// or matches no month or several.
int monthNamed(std::string_view word) {
    const std::string small = ascii::lowered(word);
    const auto hasName = [&](std::string_view names) {
        return std::ranges::any_of(ascii::words(names),
                                   [&](std::string_view name) { return name.starts_with(small); });
    };
    if (small.size() < 3 || std::ranges::count_if(monthNames, hasName) != 1)
        return 0;
    return static_cast<int>(std::ranges::find_if(monthNames, hasName) - monthNames.begin()) + 1;
}

/// The parts of a written date, before it is known which is the day.
class DateParts {
public:
    explicit DateParts(std::string_view text) : isDotted_(text.find_first_of("/-") > text.find('.')) {
        while (!text.empty())
            text.remove_prefix(take(text));
    }

    int year() const { return year_.value_or(0); }

    Expected<GameDate, DateError> date() const {
        if (!year_ || hasExcess_ || count_ > (namedMonth_ > 0 ? 1U : 2U))
            return DateError::Malformed;
        if (namedMonth_ > 0)
            return checked(namedMonth_, numbers_[0]);
        // The word may be a month in another language, or may qualify the year.
        if (count_ < 2 && hasOtherWord_)
            return DateError::Malformed;
        const auto [first, second] = numbers_;
        if (isYearFirst_ || count_ < 2 || second > 12)
            return checked(first, second);
        if (isDotted_ || first > 12 || first == second)
            return checked(second, first);
        return DateError::Ambiguous;
    }

private:
    /// Returns the length of the part with which `text` begins.
    std::size_t take(std::string_view text) {
        const auto runOf = [text](auto belongs) {
            return text.substr(
                0, static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin()));
        };
        const auto isWordByte = [](char c) {
            return ascii::isLetter(c) || static_cast<unsigned char>(c) >= 0x80;
        };
        if (const std::string_view word = runOf(isWordByte); !word.empty()) {
            const int month = monthNamed(word);
            namedMonth_ = month > 0 ? month : namedMonth_;
            hasOtherWord_ = hasOtherWord_ || month == 0;
            return word.size();
        }
        const std::string_view digits = runOf([](char c) { return ascii::isDigit(c) || c == '?'; });
        // A time of day and a time zone offset are skipped.
        if (text.starts_with('+') ||
            (!digits.empty() && digits.size() <= 2 && text.substr(digits.size()).starts_with(':')))
            return std::min(text.find(' '), text.size());
        if (digits.size() == 8) {
            for (const std::string_view part : {digits.substr(0, 4), digits.substr(4, 2), digits.substr(6)})
                takeNumber(part);
        } else if (!digits.empty()) {
            takeNumber(digits);
        }
        return std::max<std::size_t>(digits.size(), 1);
    }

    void takeNumber(std::string_view digits) {
        const int value = ascii::parseNumber(digits).value_or(0);
        if (digits.size() <= 2 && count_ < numbers_.size()) {
            numbers_[count_++] = value;
        } else if (digits.size() > 2 && digits.size() <= 4 && !year_) {
            year_ = value;
            isYearFirst_ = count_ == 0;
        } else {
            hasExcess_ = true;
        }
    }

    Expected<GameDate, DateError> checked(int month, int day) const {
        // An unknown part is replaced by the one that allows the most days: January, or a leap year.
        const auto known = [](int number) { return static_cast<unsigned>(std::max(number, 1)); };
        if (!(std::chrono::year(year()) / std::chrono::month(known(month)) / std::chrono::day(known(day)))
                 .ok())
            return DateError::NoSuchDay;
        return GameDate{static_cast<std::uint16_t>(year()), static_cast<std::uint8_t>(month),
                        static_cast<std::uint8_t>(day)};
    }

    bool isDotted_; ///< A date written with dots has the day before the month.
    std::optional<int> year_;
    bool isYearFirst_ = false;
    int namedMonth_ = 0;
    std::array<int, 2> numbers_{};
    std::size_t count_ = 0;
    bool hasOtherWord_ = false;
    bool hasExcess_ = false;
};

std::string datePart(int number, std::size_t digits) {
    const std::string text = number > 0 ? std::to_string(number) : std::string();
    return std::string(digits - std::min(digits, text.size()), number > 0 ? '0' : '?') + text;
}

} // namespace

Expected<GameDate, DateError> parseExactDate(std::string_view text) {
    return DateParts(text).date();
}

GameDate parseGameDate(std::string_view text) {
    const DateParts parts(text);
    const auto date = parts.date();
    return date ? *date : GameDate{static_cast<std::uint16_t>(parts.year())};
}

std::string toText(GameDate date) {
    return datePart(date.year, 4) + '.' + datePart(date.month, 2) + '.' + datePart(date.day, 2);
}

} // namespace adoube
