#include "../sources/solution.cpp"
// What the hooks in the copy of your code call. The program must compile whatever they are given.
#include <tuple>
#include <type_traits>

namespace ricochet {
const size_t MOST_NUMBERS = 8, MOST_ITEMS = 300;
using Numbers = std::vector<long long>;

template <class T, class = void> constexpr bool isStruct = false;
template <class T> constexpr bool isStruct<T, std::void_t<decltype(sizeof(T))>> = std::is_class_v<T>;
template <class T, class = void> constexpr bool isTuple = false;
template <class T> constexpr bool isTuple<T, std::void_t<decltype(std::tuple_size<T>::value)>> = true;
template <class T, class = void> constexpr bool isRange = false;
template <class T> constexpr bool isRange<T, std::void_t<decltype(std::declval<const T&>().begin())>> = true;
template <class T, class = void> constexpr bool isAdaptor = false;
template <class T> constexpr bool isAdaptor<T, std::void_t<typename T::container_type>> = true;
template <class T, class = void> constexpr bool isKeyed = false;
template <class T> constexpr bool isKeyed<T, std::void_t<typename T::key_type>> = true;

// The integers in a value, in the order of its fields.
template <class T> void collect(const T& value, Numbers& numbers) {
    if constexpr ((std::is_integral_v<T> && !std::is_same_v<T, char>) || std::is_enum_v<T>) {
        numbers.push_back((long long)value);
    } else if constexpr (std::is_same_v<T, string>) {
        auto isDigit = [&](size_t at) { return at < value.size() && value[at] >= '0' && value[at] <= '9'; };
        for (size_t i = 0; i < value.size(); i++) if (isDigit(i) && !isDigit(i - 1)) numbers.push_back(std::atoll(&value[i]));
    } else if constexpr (isTuple<T>) {
        std::apply([&](const auto&... parts) { (ricochet::collect(parts, numbers), ...); }, value);
    } else if constexpr (isRange<T>) {
        Numbers inner;
        for (const auto& part : value) if (inner.size() <= MOST_NUMBERS) ricochet::collect(part, inner);
        // Anything longer is a grid or a set, and no item.
        if (inner.size() <= MOST_NUMBERS) numbers.insert(numbers.end(), inner.begin(), inner.end());
    } else if constexpr (std::is_pointer_v<T>) {
        if constexpr (isStruct<std::remove_pointer_t<T>>) if (value) ricochet::collect(*value, numbers);
    } else if constexpr (isStruct<T> && !isAdaptor<T>) {
        // C++ cannot list a struct's fields, so its bytes are read as integers.
        std::conditional_t<alignof(T) >= alignof(int), int, short> word;
        // Padding may differ from copy to copy. It follows a word's first byte, or is the last word after a `long long`.
        bool hasPadding = std::is_trivially_copy_constructible_v<T> && !std::has_unique_object_representations_v<T>;
        size_t size = sizeof value - (hasPadding && alignof(T) > sizeof word ? sizeof word : 0);
        for (size_t at = 0; at + sizeof word <= size && at < MOST_NUMBERS * sizeof word; at += sizeof word) {
            std::char_traits<char>::copy((char*)&word, (const char*)&value + at, sizeof word);
            numbers.push_back(hasPadding ? (signed char)word : word);
        }
    }
}

template <class... T> string numbersOf(const T&... values) {
    Numbers numbers;
    (ricochet::collect(values, numbers), ...);
    string text;
    for (size_t i = 0; i < numbers.size() && i < MOST_NUMBERS; i++) text += "," + to_string(numbers[i]);
    return text;
}

void cut() {
    reply->isCut = true;
#ifdef RICOCHET_FORKS
    std::_Exit(0);
#endif
}

bool isSearching;

void write(const string& event) {
    if (reply->length > MOST_EVENT_TEXT || reply->isCut) return cut();
    isSearching |= event[0] == 't' || event[0] == 'c';
    // Before the search, a skip is part of looking for R.
    if (!isSearching && event[0] == 's') return;
    reply->length += (event + ";").copy(reply->events + reply->length, event.size() + 1);
}

template <class... T> void parts(const char* event, const T&... values) {
    string numbers = ricochet::numbersOf(values...);
    if (numbers != "") write(event + numbers);
}

template <class T> T item(const char* event, T&& value) {
    ricochet::parts(event, value);
    return std::forward<T>(value);
}

// Filling a grid would fill the recording. Two of those marks are enough to tell what they are.
bool isFilling(const string& event) {
    string events = isSearching ? "" : string(reply->events, reply->length);
    return events.find(event + ",") != events.rfind(event + ",");
}

template <class T, class... Key> void mark(const char* event, const T& value, const Key&... key) {
    long long number = 1;
    if constexpr (std::is_convertible_v<const T&, long long> && !std::is_same_v<T, char>) number = value;
    if (!isFilling(event)) write(event + ricochet::numbersOf(key...) + "," + to_string(number));
}

// The numbers of each item in a container, with a semicolon after each.
template <class T> string itemsOf(const T& container) {
    string text;
    if constexpr (isAdaptor<T>) {
        struct Opened : T { static auto& inside(const T& adaptor) { return adaptor.*&Opened::c; } };
        text = ricochet::itemsOf(Opened::inside(container));
    } else if constexpr (isRange<T>) {
        size_t count = 0;
        for (const auto& item : container) {
            string numbers = ricochet::numbersOf(item);
            if (numbers == "") continue;
            if (++count > MOST_ITEMS) cut();
            text += numbers + ";";
        }
    }
    return text;
}

// Writes an event for each of `items` that is not among `others`.
void writeNew(const char* event, const string& items, string others, const char* value) {
    others = ";" + others;
    for (size_t at = 0, end; (end = items.find(';', at)) != string::npos; at = end + 1) {
        size_t found = others.find(";" + items.substr(at, end + 1 - at));
        if (found == string::npos) write(event + items.substr(at, end - at) + value);
        else others.erase(found, end + 1 - at);
    }
}

template <class T> void items(const char* event, const T& container) { writeNew(event, ricochet::itemsOf(container), "", ""); }

// An item in braces has no type to pass to a hook, and a heap hides where it went. So a container
// is compared before and after the expression that changes it.
template <class T> struct Change {
    const char* event;
    const T& container;
    string before;
    Change(const char* event, const T& container) : event(event), container(container), before(ricochet::itemsOf(container)) {}
    ~Change() {
        string after = ricochet::itemsOf(container);
        bool isMark = *event == 'm';
        writeNew(event, after, before, isMark ? ",1" : "");
        if (isMark && isKeyed<T>) writeNew(event, before, after, ",0");
    }
};

template <class T> string argument(const T& value) { return isRange<T> && !isTuple<T> ? "" : ricochet::numbersOf(value); }

struct Call {
    const char* leave;
    template <class... T> Call(const char* enter, const char* leave, const T&... arguments) : leave(leave) {
        write((string(enter) + ... + ricochet::argument(arguments)).substr(0, 300));
    }
    ~Call() { write(leave); }
};
}
