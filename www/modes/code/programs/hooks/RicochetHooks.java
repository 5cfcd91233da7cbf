class StandIn { static int solve(String[] board) { return -1; } } // Your code goes here.

// What the hooks in the code above call. Each passes its value on unchanged.
public class RicochetHooks implements java.util.concurrent.Callable<Object> {
    static final int MOST_EVENT_TEXT = 0;
    static final int MOST_NUMBERS = 8;
    static String[] rows;
    static StringBuffer events;
    static boolean isSearching;

    public RicochetHooks(String[] board, StringBuffer output) { rows = board; events = output; }

    public Object call() throws Exception { return StandIn.solve(rows); }

    static void write(String event) {
        if (events.length() > MOST_EVENT_TEXT) throw new Error("The recording is full.");
        isSearching |= event.startsWith("t") || event.startsWith("c");
        // Before the search, a skip is part of looking for R.
        if (isSearching || !event.startsWith("s")) events.append(event + ";");
    }

    static <T> T item(String event, T item) {
        String numbers = numbersOf(item);
        if (!numbers.isEmpty()) write(event + numbers);
        return item;
    }

    static <T> T items(String event, T items) {
        if (items instanceof Iterable) for (Object item : (Iterable<?>) items) item(event, item);
        return items;
    }

    static <T> T mark(String event, T value, Object[] key) {
        // Filling a grid would fill the recording. Two of those marks are enough to tell what they are.
        boolean isFilling = !isSearching && events.indexOf(event + ",") != events.lastIndexOf(event + ",");
        boolean isNumber = value instanceof Number || value instanceof Boolean;
        if (!isFilling) write(event + numbersOf(key) + (isNumber ? numbersOf(value) : ",1"));
        return value;
    }

    static <T> T insert(String event, T key) {
        mark(event, 1, new Object[] {key});
        return key;
    }

    // Only a set says whether it had the key. A list gives the item instead.
    static void unmark(String event, Object removed, Object key) {
        if (removed instanceof Boolean) mark(event, 0, new Object[] {key});
    }

    static void enter(String event, Object[] arguments) {
        var numbers = new java.util.ArrayList<Long>();
        for (Object argument : arguments)
            if (!(argument instanceof Object[] || argument instanceof Iterable || argument instanceof CharSequence)) collect(argument, numbers, 0);
        write(event + joined(numbers));
    }

    static String numbersOf(Object value) {
        var numbers = new java.util.ArrayList<Long>();
        collect(value, numbers, 0);
        return joined(numbers);
    }

    static String joined(java.util.List<Long> numbers) {
        var text = new StringBuilder();
        for (long number : numbers.subList(0, Math.min(numbers.size(), MOST_NUMBERS))) text.append(',').append(number);
        return text.toString();
    }

    // The integers in a value, in the order of its fields.
    static void collect(Object value, java.util.List<Long> numbers, int depth) {
        if (depth > 3 || numbers.size() >= MOST_NUMBERS) return;
        if (value instanceof Number) numbers.add(((Number) value).longValue());
        else if (value instanceof Boolean) numbers.add((Boolean) value ? 1L : 0L);
        else if (value instanceof Enum) numbers.add((long) ((Enum<?>) value).ordinal());
        else if (value instanceof CharSequence) {
            var digits = java.util.regex.Pattern.compile("(?:(?<!\\d)-)?\\d{1,9}").matcher((CharSequence) value);
            while (digits.find()) numbers.add(Long.valueOf(digits.group()));
        } else if (value != null) for (Object part : partsOf(value)) collect(part, numbers, depth + 1);
    }

    static java.util.List<Object> partsOf(Object value) {
        var parts = new java.util.ArrayList<Object>();
        if (value instanceof java.util.Collection) parts.addAll((java.util.Collection<?>) value);
        else if (value instanceof java.util.Map.Entry) {
            parts.add(((java.util.Map.Entry<?, ?>) value).getKey());
            parts.add(((java.util.Map.Entry<?, ?>) value).getValue());
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) parts.add(java.lang.reflect.Array.get(value, i));
        } else {
            for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass())
                for (var field : type.getDeclaredFields()) {
                    int modifiers = field.getModifiers();
                    boolean isReadable = !type.getModule().isNamed() || java.lang.reflect.Modifier.isPublic(modifiers);
                    // A field of the item's own type leads to its parent, which is another cell.
                    if (!isReadable || java.lang.reflect.Modifier.isStatic(modifiers) || field.isSynthetic() || field.getType() == type) continue;
                    try { field.setAccessible(true); parts.add(field.get(value)); } catch (Exception closed) {}
                }
        }
        // Anything longer is a grid or a set, and no item.
        return parts.size() > MOST_NUMBERS ? java.util.List.of() : parts;
    }
}
