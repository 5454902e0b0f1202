openapi: 3.0.3
info: { title: Shop, version: "1" }
paths:
  /orders:
    get:
      operationId: listOrders
      summary: List orders
      parameters:
        - { name: sort, in: query, schema: { type: string } }
        - { name: tags, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - { name: X-Store, in: header, schema: { type: string } }
  /orders/export:
    get: { operationId: exportOrders, summary: Export all orders }
  /orders/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string } }
    get: { operationId: getOrder, summary: Read an order }
    delete: { operationId: deleteOrder, summary: Delete an order }
  /orders/{id}/refunds:
    post:
      operationId: refundOrder
      summary: Refund an order
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
              properties:
                refund:
                  type: object
                  properties:
                    amount: { type: number }
                    currency: { type: string }
                lines:
                  type: array
                  items: { type: object, properties: { sku: { type: string }, cents: { type: integer } } }
  /orders-archive:
    get: { operationId: readArchive, summary: Read the archive }
  /messages:
    post:
      operationId: sendMessage
      summary: Send a message to a customer
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: { type: string }
                html: { type: string }
                to:
                  oneOf:
                    - { type: string }
                    - { type: array, items: { type: object, properties: { email: { type: string } } } }
