/* Makes compiled code treat a list as a native array whose storage is allocated once and reused.

   Each macro below stands in for a call that mypyc emits. It does the common case in line, with its bounds checked,
   and leaves every other case, and every error, to the original. The lists stay ordinary Python lists throughout.
   tests/arrays/ holds each one to what Python does. */

/* A module's top level is a fifth of all the C, and is not worth the time to optimise. */
#if defined(__GNUC__) && !defined(__clang__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#else
#define RUNS_ONCE
#endif

#if defined(__GNUC__) && !defined(Py_GIL_DISABLED) && SIZEOF_VOID_P == 8

#define IN_LINE static inline __attribute__((always_inline))
#define ITEMS(list) (((PyListObject *)(list))->ob_item)
#define ROOM(list) (((PyListObject *)(list))->allocated)

/* Spare lists: empty, and owned by this pool alone. The GIL guards it. */

#define MOST_SPARES 64
#define MOST_ROOM 32 /* so that a list which is kept for long wastes little */

static PyObject *spares[MOST_SPARES];
static Py_ssize_t spare_count;

IN_LINE void empty(PyObject *list) {
    /* Dropping an item can run any code, so the list is whole before each, and is read again after. */
    while (Py_SIZE(list) > 0) {
        Py_ssize_t last = Py_SIZE(list) - 1;
        Py_SET_SIZE(list, last);
        Py_XDECREF(ITEMS(list)[last]);
    }
}

static CPy_NOINLINE void drop_last_reference(PyObject *object) {
    Py_SET_REFCNT(object, 1);
    if (PyList_CheckExact(object) && ROOM(object) <= MOST_ROOM) {
        empty(object);
        if (spare_count < MOST_SPARES) {
            spares[spare_count++] = object;
            return;
        }
    }
    Py_DECREF(object);
}

IN_LINE void drop(PyObject *object) {
#if PY_VERSION_HEX < 0x030c0000 && !defined(Py_REF_DEBUG)
    if (unlikely(--object->ob_refcnt == 0))
        drop_last_reference(object);
#else
    if (unlikely(Py_REFCNT(object) == 1))
        drop_last_reference(object);
    else
        Py_DECREF(object);
#endif
}

static CPy_NOINLINE PyObject *new_list(Py_ssize_t size) {
    if (likely(spare_count > 0)) {
        PyObject *list = spares[--spare_count];
        /* gc.get_objects() can hand a spare to anyone. */
        if (likely(Py_REFCNT(list) == 1 && Py_SIZE(list) == 0 && (size_t)size <= (size_t)ROOM(list))) {
            for (Py_ssize_t place = 0; place < size; place++)
                ((PyObject *volatile *)ITEMS(list))[place] = NULL;
            Py_SET_SIZE(list, size);
            return list;
        }
        Py_DECREF(list);
    }
    return PyList_New(size);
}

#undef CPy_DECREF
#define CPy_DECREF(object) drop((PyObject *)(object))
#define PyList_New new_list

/* Reading and writing a place */

IN_LINE size_t place_of(CPyTagged index) {
    return index >> 1 | index << 63; /* a negative or a long int comes out beyond any list */
}

IN_LINE size_t place_in(PyObject *list, CPyTagged index) {
    return __builtin_constant_p(index) && index == (CPyTagged)-2 ? (size_t)Py_SIZE(list) - 1 : place_of(index); /* [-1] */
}

IN_LINE bool is_within(PyObject *list, size_t place) {
    return likely(place < (size_t)Py_SIZE(list));
}

IN_LINE PyObject *borrowed(PyObject *list, size_t place) {
    PyObject *item = ITEMS(list)[place];
    if (item == NULL)
        __builtin_unreachable();
    return item;
}

IN_LINE bool replace(PyObject *list, size_t place, PyObject *item) {
    PyObject *old = ITEMS(list)[place];
    ITEMS(list)[place] = item;
    Py_DECREF(old);
    return true;
}

#define GET(own, original, list, index, place) \
    (is_within(list, place) ? own(borrowed(list, place)) : (original)(list, index))
#define SET(original, list, index, place, item) \
    (is_within(list, place) ? replace(list, place, item) : (original)(list, index, item))

#define CPyList_GetItem(list, index) GET(Py_NewRef, CPyList_GetItem, list, index, place_in(list, index))
#define CPyList_GetItemShort(list, index) GET(Py_NewRef, CPyList_GetItemShort, list, index, place_in(list, index))
#define CPyList_GetItemInt64(list, index) GET(Py_NewRef, CPyList_GetItemInt64, list, index, index)
#define CPyList_GetItemBorrow(list, index) GET(, CPyList_GetItemBorrow, list, index, place_in(list, index))
#define CPyList_GetItemShortBorrow(list, index) GET(, CPyList_GetItemShortBorrow, list, index, place_in(list, index))
#define CPyList_GetItemInt64Borrow(list, index) GET(, CPyList_GetItemInt64Borrow, list, index, index)
#define CPyList_SetItem(list, index, item) SET(CPyList_SetItem, list, index, place_in(list, index), item)
#define CPyList_SetItemInt64(list, index, item) SET(CPyList_SetItemInt64, list, index, index, item)

/* Growing and shrinking, with no call on the allocator */

IN_LINE int append(PyObject *list, PyObject *item) {
    Py_ssize_t size = Py_SIZE(list);
    if (unlikely(size >= ROOM(list)))
        return PyList_Append(list, item);
    ITEMS(list)[size] = Py_NewRef(item);
    Py_SET_SIZE(list, size + 1);
    return 0;
}

IN_LINE PyObject *take(PyObject *list, size_t place) {
    size_t last = Py_SIZE(list) - 1;
    PyObject *item = borrowed(list, place);
    for (; place < last; place++)
        ((PyObject *volatile *)ITEMS(list))[place] = ITEMS(list)[place + 1];
    Py_SET_SIZE(list, last);
    return item;
}

IN_LINE void add_all(PyObject *list, PyObject *more) {
    Py_ssize_t size = Py_SIZE(list), count = Py_SIZE(more);
    for (Py_ssize_t place = 0; place < count; place++)
        ITEMS(list)[size + place] = Py_NewRef(ITEMS(more)[place]);
    Py_SET_SIZE(list, size + count);
}

static PyObject *extend(PyObject *list, PyObject *more) {
    if (!PyList_CheckExact(list) || !PyList_CheckExact(more) || Py_SIZE(list) + Py_SIZE(more) > ROOM(list))
        return CPyList_Extend(list, more);
    add_all(list, more);
    Py_RETURN_NONE;
}

static char clear(PyObject *list) {
    if (!PyList_CheckExact(list))
        return CPyList_Clear(list);
    empty(list);
    return 1;
}

static int compare(PyObject *left, PyObject *right, int how) { /* Py_EQ or Py_NE */
    if (PyList_CheckExact(left) && PyList_CheckExact(right)) {
        Py_ssize_t size = Py_SIZE(left);
        if (size != Py_SIZE(right))
            return how == Py_NE;
        if (size == 0 || memcmp(ITEMS(left), ITEMS(right), size * sizeof(PyObject *)) == 0)
            return how == Py_EQ;
    }
    return CPyList_Compare(left, right, how);
}

#define CPyList_Compare compare
#define PyList_Append append
#define CPyList_PopLast(list) (Py_SIZE(list) > 0 ? take(list, Py_SIZE(list) - 1) : (CPyList_PopLast)(list))
#define CPyList_Pop(list, index) \
    (is_within(list, place_of(index)) ? take(list, place_of(index)) : (CPyList_Pop)(list, index))
#define CPyList_Extend extend
#define CPyList_Clear clear

/* The numbers that lists hold */

#define NUMBERS 1024
static PyObject *numbers[NUMBERS]; /* from -1 up, each made when first wanted */

static CPy_NOINLINE PyObject *new_number(CPyTagged number) {
    PyObject *object = CPyTagged_StealAsObject(number);
    if (place_of(number + 2) < NUMBERS)
        numbers[place_of(number + 2)] = Py_NewRef(object);
    return object;
}

IN_LINE PyObject *boxed(CPyTagged number) {
    size_t place = place_of(number + 2);
    return likely(place < NUMBERS && numbers[place] != NULL) ? Py_NewRef(numbers[place]) : new_number(number);
}

#define CPyTagged_StealAsObject boxed
#define PyLong_FromLongLong(number) ((uint64_t)(number) < NUMBERS ? boxed((number) << 1) : (PyLong_FromLongLong)(number))

/* An int of one digit or none, read with no branch on which: counters are 0 about as often as not. */
#if PY_VERSION_HEX >= 0x030c0000
#define IS_SMALL(object) PyUnstable_Long_IsCompact((PyLongObject *)(object))
#define SMALL(object) ((CPyTagged)PyUnstable_Long_CompactValue((PyLongObject *)(object)) << 1)
#else
#define IS_SMALL(object) ((size_t)(Py_SIZE(object) + 1) < 3)
#define SMALL(object) ((CPyTagged)(Py_SIZE(object) * (Py_ssize_t)((PyLongObject *)(object))->ob_digit[0]) << 1)
#endif

static CPy_NOINLINE CPy_COLD CPyTagged large(PyObject *object, bool borrow) {
    return borrow ? CPyTagged_BorrowFromObject(object) : CPyTagged_FromObject(object);
}

#define CPyTagged_FromObject(object) (likely(IS_SMALL(object)) ? SMALL(object) : large(object, false))
#define CPyTagged_BorrowFromObject(object) (likely(IS_SMALL(object)) ? SMALL(object) : large(object, true))

/* mypyc multiplies through Python's ints if either is negative, and never divides in line. */

IN_LINE CPyTagged times(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    if (likely(!((left | right) & 1) && !__builtin_mul_overflow((Py_ssize_t)left, (Py_ssize_t)right >> 1, &product)))
        return product;
    return CPyTagged_Multiply_(left, right);
}

#define CHECKED(name, overflows, original) \
    IN_LINE CPyTagged name(CPyTagged left, CPyTagged right) { \
        Py_ssize_t result; \
        if (likely(!((left | right) & 1)) && likely(!overflows((Py_ssize_t)left, (Py_ssize_t)right, &result))) \
            return result; \
        return original(left, right); \
    }
CHECKED(sum, __builtin_add_overflow, CPyTagged_Add_)
CHECKED(difference, __builtin_sub_overflow, CPyTagged_Subtract_)

#define CPyTagged_Add sum
#define CPyTagged_Subtract difference
#define CPyTagged_Multiply times

IN_LINE CPyTagged over(CPyTagged left, CPyTagged right) {
    if (likely((left | right) >> 32 == 0 && !((left | right) & 1) && right != 0))
        return (CPyTagged)((uint32_t)left / (uint32_t)right) << 1;
    return CPyTagged_FloorDivide(left, right);
}

#define CPyTagged_FloorDivide over

/* `counter[seat] += 1` and its like, which mypyc does on the boxed numbers */

#define IN_PLACE(name, original, operator) \
    static inline PyObject *name(PyObject *left, PyObject *right) { \
        if (likely(PyLong_CheckExact(left) && PyLong_CheckExact(right) && IS_SMALL(left) && IS_SMALL(right))) \
            return boxed(SMALL(left) operator SMALL(right)); \
        return original(left, right); \
    }
IN_PLACE(plus, PyNumber_InPlaceAdd, +)
IN_PLACE(minus, PyNumber_InPlaceSubtract, -)
IN_PLACE(either, PyNumber_InPlaceOr, |)
IN_PLACE(both, PyNumber_InPlaceAnd, &)

#define PyNumber_InPlaceAdd plus
#define PyNumber_InPlaceSubtract minus
#define PyNumber_InPlaceOr either
#define PyNumber_InPlaceAnd both

/* An item's class is checked whenever it is read. */

IN_LINE int is_instance(PyObject *object, PyTypeObject *wanted) {
    for (PyTypeObject *type = Py_TYPE(object); type != NULL; type = type->tp_base)
        if (likely(type == wanted))
            return 1;
    return PyType_IsSubtype(Py_TYPE(object), wanted);
}

#undef PyObject_TypeCheck
#define PyObject_TypeCheck(object, type) is_instance((PyObject *)(object), type)
#define CPy_TypeCheck(object, type) is_instance((PyObject *)(object), (PyTypeObject *)(type))

/* Errors and long ints are rare, so the compiler should lay them out of the way. CPyTagged_DecRef is not
   among these, because GCC then takes the end of many a function for rare too. */

#define RARE(function) extern __typeof__(function) function __attribute__((cold))
RARE(CPy_AddTraceback);
RARE(CPy_AttributeError);
RARE(CPy_TypeError);
RARE(CPy_TypeErrorTraceback);
RARE(CPyTagged_IsEq_);
RARE(CPyTagged_IsLt_);
RARE(CPyLong_AsInt64_);
RARE(CPyTagged_FromInt64);
RARE(CPyTagged_Add_);
RARE(CPyTagged_Subtract_);
RARE(CPyTagged_Multiply_);
RARE(CPyTagged_BitwiseLongOp_);
RARE(CPyTagged_Lshift_);
RARE(CPyTagged_Rshift_);

#endif
