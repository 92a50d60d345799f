/* A list as a native array, whose storage is allocated once and reused. It stays an ordinary Python list throughout. */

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
