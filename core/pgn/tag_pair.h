#pragma once

#include "game/tags.h"

#include <optional>

namespace adoube {

/// A tag as it is written.
struct TagPair {
    std::string_view name;
    std::string_view value; ///< with its escapes
    std::size_t length = 0;
    bool isQuoted = true;
    bool isClosed = true;

    Tag tag() const;
};

/// The tag with which `text` begins. Takes print's quotes, inner quotes left bare, and a line wrapped by
/// mail.
std::optional<TagPair> leadingTag(std::string_view text);

/// The usual spelling of a tag that only chess has, whatever the case of `name`.
std::optional<std::string_view> chessTagName(std::string_view name);

/// The pair in export format. Whatever the tag holds, it reads back as one tag.
std::string writeTag(const Tag& tag);

} // namespace adoube
