def product_except_self(nums: list[int]) -> list[int]:
    """Return, for each position, the product of all the other items."""
    products = []
    before = 1  # the product of no items
    for value in nums:
        products.append(before)
        before *= value
    after = 1
    for i in reversed(range(len(nums))):
        products[i] *= after
        after *= nums[i]
    return products
