openapi: 3.1.0
info:
  title: Harbour Coffee shop
  version: "1"
paths:
  /orders:
    get:
      operationId: listOrders
      summary: List orders
      responses:
        "200":
          description: All orders.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Order" } }
  /orders/{orderId}:
    parameters:
      - $ref: "#/components/parameters/OrderId"
    get:
      operationId: getOrder
      summary: Look up an order
      responses:
        "200":
          description: The order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Order" }
    delete:
      operationId: deleteOrder
      summary: Delete an order for good
      responses:
        "204": { description: It is gone. }
  /orders/{orderId}/refunds:
    parameters:
      - $ref: "#/components/parameters/OrderId"
    post:
      operationId: refundOrder
      summary: Refund an order
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amountCents, reason]
              properties:
                amountCents: { type: integer, minimum: 1 }
                reason: { type: string }
      responses:
        "200":
          description: The order, with its refund.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Order" }
  /stock:
    get:
      operationId: getStock
      summary: Look up the stock
      responses:
        "200":
          description: The bags in stock, by coffee.
          content:
            application/json:
              schema:
                type: object
                properties:
                  bags: { type: object, additionalProperties: { type: integer } }
components:
  parameters:
    OrderId: { name: orderId, in: path, required: true, schema: { type: string } }
  schemas:
    Order:
      type: object
      properties:
        id: { type: string }
        customer: { type: string }
        email: { type: string }
        items: { type: string }
        totalCents: { type: integer }
        refundedCents: { type: integer }
        iban: { type: string }
